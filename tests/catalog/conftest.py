import polars as pl
import pytest

from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog


@pytest.fixture
def load(tmp_path):
    """Reads CSV files made of these texts, or of these columns."""

    def load(
        items="item_id,title\n1,One\n2,Two\n", reviews="item_id,text\n1,Good.\n", ratings=None, **options
    ):
        paths = {}
        for name, content in {"items": items, "reviews": reviews, "ratings": ratings}.items():
            if content is not None:
                paths[name] = tmp_path / f"{name}.csv"
                text = content if isinstance(content, str) else pl.DataFrame(content).write_csv()
                paths[name].write_text(text, encoding="utf-8")
        return load_catalog(TableCatalog(**paths, **options))

    return load


@pytest.fixture
def offline_datasets(monkeypatch, tmp_path):
    """The `datasets` library, kept off the network and out of the user's cache."""
    import datasets
    import huggingface_hub

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    return datasets
