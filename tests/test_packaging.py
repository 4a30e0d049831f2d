"""rectalk as a user installs it: from a wheel, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PLACES = {"generator": "generator", "conf": "generator/conf", "personas": "generator/personas"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, because a build in the checkout would pick up what earlier builds left there."""
    copy = tmp_path_factory.mktemp("source")
    for folder in PLACES:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", source)
    [path] = (source / "dist").glob("*.whl")
    return path


def test_the_wheel_holds_every_module_and_data_file(source, wheel):
    expected = {
        f"{place}/{path.relative_to(source / folder).as_posix()}"
        for folder, place in PLACES.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }

    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_installed_command_works_in_an_empty_folder(wheel, tmp_path):
    site, empty = tmp_path / "site", tmp_path / "empty"
    empty.mkdir()
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    # -S leaves .pth files unread, so the libraries are found and the editable checkout is not.
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(site), *libraries])}
    command = [site / "bin/rectalk", "generate", "llm=notes", "num_dialogues=1", "index.upfront_items=0"]

    run(sys.executable, "-S", *command, cwd=empty, env=environment)

    [corpus] = empty.glob("outputs/generate-*/dialogues.jsonl")
    assert any(turn["act"] == "recommend" for turn in json.loads(corpus.read_bytes())["turns"])
