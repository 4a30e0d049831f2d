"""The way in to every catalogue."""

from importlib.resources import as_file, files
from tempfile import SpooledTemporaryFile

from generator.catalog.amazon import AMAZON
from generator.catalog.assemble import assemble
from generator.catalog.dialect import Dialect
from generator.catalog.movielens import MOVIELENS
from generator.catalog.settings import CatalogSettings, SampleCatalog, TableCatalog
from generator.catalog.spool import TextSpool
from generator.catalog.table import TableReader
from generator.catalog.tally import Tally
from generator.catalog.types import Catalog
from generator.catalog.yelp import YELP

_DIALECTS = {"table": Dialect(), "hub": Dialect(), "amazon": AMAZON, "yelp": YELP, "movielens": MOVIELENS}
_SPOOLED_IN_MEMORY = 16 * 2**20


def load_catalog(settings: CatalogSettings) -> Catalog:
    """Raises `InputError` when the files cannot make a catalogue."""
    if isinstance(settings, SampleCatalog):
        return _load_sample(settings)
    dialect, tally = _DIALECTS[settings.kind], Tally()
    with SpooledTemporaryFile(_SPOOLED_IN_MEMORY) as file:
        raw = TableReader(settings, dialect, TextSpool(file), tally).read()
        return assemble(raw, settings, dialect, tally)


def _load_sample(settings: SampleCatalog) -> Catalog:
    folder = files("generator.catalog") / "sample"
    with as_file(folder / "items.csv") as items, as_file(folder / "reviews.csv") as reviews:
        return load_catalog(
            TableCatalog(items=items, reviews=reviews, noun=settings.noun, rating_scale=(1, 10))
        )
