"""Fixtures that several test folders use."""

import functools
import os
from pathlib import Path

import pytest

import generator
from tests.simulation.shop import Shop

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session", autouse=True)
def _leave_the_users_cache_alone(tmp_path_factory):
    os.environ["RECTALK_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def teas(tmp_path_factory):
    """Overrides for the example catalogue, its index already built: `generate(*teas, "llm=notes")`."""
    session = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        # Each worker has a folder of its own in the session's, and one index serves them all.
        session = session.parent
    overrides = [
        "catalog=table",
        f"catalog.items='{ROOT / 'examples/teas/items.csv'}'",
        f"catalog.reviews='{ROOT / 'examples/teas/reviews.csv'}'",
        f"index_dir='{session / 'teas-index'}'",
    ]
    generator.index(*overrides)
    return overrides


@pytest.fixture(scope="session")
def real_data():
    """The folder of public datasets beside the checkout. They may not be redistributed with it."""
    folder = ROOT.parent / "shared/data"
    if not folder.is_dir():
        pytest.skip("needs the public datasets, which are not part of the repository")
    return folder


@pytest.fixture(scope="session")
def planned(teas, tmp_path_factory):
    """`planned(size, *overrides)` gives tea dialogues as their bare notes, in order of index."""

    @functools.cache
    def plan(size, *overrides):
        folder = tmp_path_factory.mktemp("planned")
        run = generator.generate(*teas, "llm=notes", *overrides, num_dialogues=size, run_dir=folder)
        return sorted(run.dialogues(), key=lambda dialogue: dialogue.index)

    return plan


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    return Shop(tmp_path_factory.mktemp("shop"))
