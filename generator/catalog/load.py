"""The way in to every catalogue."""

from importlib.resources import as_file, files

from generator.catalog.assemble import assemble
from generator.catalog.settings import CatalogSettings, SampleCatalog, TableCatalog
from generator.catalog.table import read_tables
from generator.catalog.tally import Tally
from generator.catalog.types import Catalog


def load_catalog(settings: CatalogSettings) -> Catalog:
    """Raises `InputError` when the files cannot make a catalogue."""
    if isinstance(settings, SampleCatalog):
        return _load_sample(settings)
    tally = Tally()
    return assemble(
        read_tables(settings, tally),
        tally,
        noun=settings.noun,
        rating_scale=settings.rating_scale,
        attributes=settings.attributes,
    )


def _load_sample(settings: SampleCatalog) -> Catalog:
    folder = files("generator.catalog") / "sample"
    with as_file(folder / "items.csv") as items, as_file(folder / "reviews.csv") as reviews:
        return load_catalog(
            TableCatalog(items=items, reviews=reviews, noun=settings.noun, rating_scale=(1, 10))
        )
