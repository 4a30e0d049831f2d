"""The catalogue as arrays: which items share which values, and how known and liked each item is."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import ndtri

from generator.catalog.liking import CoLiking
from generator.catalog.matching import Matcher
from generator.catalog.types import Catalog, Item, is_size
from generator.catalog.vocabulary import known_column

Scores = NDArray[np.float64]
Rows = NDArray[np.intp]

# A mean rating counts for half once this many reviews stand behind it.
RATING_PRIOR = 3
# Nobody has a taste for a value that nearly every item has.
MOST_SHARE = 0.8
# An item's fame is judged against at least this many older and newer ones.
COHORT = 30
NEW_FOR_YEARS = 3
# A person is in one of these, and wants nothing from the others.
CITY = "city"


@dataclass(frozen=True, order=True)
class Facet:
    """A value that several items share, and so one that a person can like."""

    attribute: str
    value: str


class Facets:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.items = sorted(catalog.items.values(), key=lambda item: item.item_id)
        self.row = {item.item_id: row for row, item in enumerate(self.items)}
        self.all_rows = np.arange(len(self.items))
        self.rows = self._group_rows()
        self._by_title: dict[str, list[int]] = defaultdict(list)
        for row, item in enumerate(self.items):
            self._by_title[item.title.casefold()].append(row)
        self._of_item: dict[int, list[Facet]] = defaultdict(list)
        for facet, rows in self.rows.items():
            for row in rows.tolist():
                self._of_item[row].append(facet)
        self.broad = [facet for facet in self.rows if catalog.attributes[facet.attribute] != "name"]
        """Facets that can be asked about with a yes or a no."""
        self._broad_matrix = self._matrix(self.broad)
        self.main_attribute = self._main_attribute()
        self.cities = [facet for facet in self.rows if facet.attribute == CITY]
        self.years = self._years()
        counts, self.quality = self._standing()
        self.renown, self.newness = _renown(counts, self.years), _newness(self.years)
        self._main_values = 1 + sum(
            (self.mask(f) for f in self.rows if f.attribute == self.main_attribute), 0 * self.quality
        )

    @cached_property
    def liking(self) -> CoLiking:
        return CoLiking(self.catalog.reviews, self.row)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.catalog, self.items)

    @cached_property
    def every(self) -> list[Facet]:
        return list(self.rows)

    @cached_property
    def matrix(self) -> csr_array:
        """`every` facet by item."""
        return self._matrix(self.every)

    @cached_property
    def _broad_by_item(self) -> csr_array:
        return self.by_item(self.broad)

    def by_item(self, facets: list[Facet]) -> csr_array:
        """A row for each item, with a one in the column of each of these facets that it has."""
        return self._matrix(facets).T.tocsr()

    def typicality(self, facet: Facet) -> Scores:
        """An item of this kind alone is more typical of it than one of five kinds."""
        return self.mask(facet) * 2 / self._main_values

    def of(self, item: Item) -> list[Facet]:
        return self._of_item.get(self.row[item.item_id], [])

    def namesakes(self, item: Item) -> list[int]:
        """The rows of all items with this title, the item's own among them."""
        return self._by_title[item.title.casefold()]

    def shares(self, weights: Scores, rows: Rows | None = None) -> dict[Facet, float]:
        """For each broad facet, its items' share of the total weight. `rows` are those that have weights."""
        totals = self._broad_matrix @ weights if rows is None else weights @ self._broad_by_item[rows]
        return dict(zip(self.broad, (totals / weights.sum()).tolist(), strict=True))

    def mask(self, facet: Facet) -> Scores:
        """One for the items that have the facet, zero for the rest."""
        mask = np.zeros(len(self.items))
        mask[self.rows[facet]] = 1
        return mask

    def _group_rows(self) -> dict[Facet, Rows]:
        rows = defaultdict(list)
        for row, item in enumerate(self.items):
            for attribute, values in item.attributes.items():
                kind = self.catalog.attributes.get(attribute)
                if kind is None or kind in ("number", "flag"):
                    continue
                for value in {f"{value[:3]}0s" for value in values} if kind == "year" else set(values):
                    rows[Facet(attribute, value)].append(row)
        most = MOST_SHARE * len(self.items)
        shared = (facet for facet in sorted(rows) if 2 <= len(rows[facet]) <= most)
        return {facet: np.array(rows[facet]) for facet in shared if self._is_a_taste(facet)}

    def _is_a_taste(self, facet: Facet) -> bool:
        """Not a size, nor a maker's name for a colour. A policy of the first rules has weights for all."""
        kind = self.catalog.attributes[facet.attribute]
        entry = known_column(facet.attribute, kind)
        is_plain = not entry or entry.is_plain(facet.value)
        return self.catalog.rules == 1 or (is_plain and not is_size(facet.attribute, kind))

    def _matrix(self, facets: list[Facet]) -> csr_array:
        columns = np.concatenate([np.empty(0, np.intp), *(self.rows[facet] for facet in facets)])
        starts = np.cumsum([0, *(len(self.rows[facet]) for facet in facets)])
        return csr_array((np.ones(len(columns)), columns, starts), shape=(len(facets), len(self.items)))

    def _main_attribute(self) -> str | None:
        """What "kind" means here: the first category column, or failing that any column with facets."""
        usable = {facet.attribute for facet in self.rows}
        kinds = self.catalog.attributes
        return min(
            (name for name in kinds if name in usable),
            key=lambda name: kinds[name] != "category",
            default=None,
        )

    def _standing(self) -> tuple[Scores, Scores]:
        """The count of ratings, and their mean in standard deviations."""
        by_item = self.catalog.reviews.group_by("item_id").agg(
            reviews=pl.len(), rated=pl.col("rating").count(), total=pl.col("rating").sum()
        )
        table = (
            pl.DataFrame({"item_id": list(self.row)})
            .join(by_item, on="item_id", how="left", maintain_order="left")
            .fill_null(0)
        )
        # Rounded, because a parallel sum's last digits depend on the machine.
        rated, total = table["rated"].to_numpy(), table["total"].to_numpy().round(6)
        overall = total.sum() / max(rated.sum(), 1)
        lift = (total - overall * rated) / (rated + RATING_PRIOR)
        return table["reviews"].to_numpy(), np.clip(lift / max(lift.std(), 1e-6), -2.5, 2.5)

    def _years(self) -> Scores:
        column = next((name for name, kind in self.catalog.attributes.items() if kind == "year"), "")
        return np.array([float(item.attributes.get(column, ("nan",))[0][:4]) for item in self.items])


def _renown(counts: Scores, years: Scores) -> Scores:
    """Each count's normal score among items of about its age, since new ones have had less time."""
    order = np.argsort(years, kind="stable")
    ordered, renown = np.nan_to_num(years[order], nan=np.inf), np.zeros(len(counts))
    for year in np.unique(ordered):
        start, end = np.searchsorted(ordered, year), np.searchsorted(ordered, year, "right")
        reach = ordered[max(0, start - COHORT)], ordered[min(len(ordered), end + COHORT) - 1]
        peers = np.sort(counts[order[(ordered >= reach[0]) & (ordered <= reach[1])]])
        own = counts[order[start:end]]
        places = np.searchsorted(peers, own) + np.searchsorted(peers, own, "right")
        renown[order[start:end]] = ndtri(places / 2 / len(peers))
    return renown.clip(-2.5, 2.5).round(6)


def _newness(years: Scores) -> Scores:
    """One for the newest twentieth, and falling fast. Zero for an item with no year."""
    if np.isnan(years).all():
        return np.zeros(len(years))
    ages = (np.nanpercentile(years, 95) - years).clip(min=0)
    newness: Scores = np.nan_to_num(np.exp(-ages / NEW_FOR_YEARS)).round(6)
    return newness
