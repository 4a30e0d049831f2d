"""The small models, as their callers see them."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import snapshot_download

from generator.errors import ModelError
from generator.retrieval.models import embed, label_probabilities, positive_probability
from generator.retrieval.settings import IndexSettings

SETTINGS = IndexSettings()


def whole_folder(name):
    """With the files that transformers needs too. A model that is named by its folder runs on torch."""
    patterns = ["*.json", "*.txt", "model.safetensors"]
    return Path(snapshot_download(name, allow_patterns=patterns, ignore_patterns="onnx/*"))


def test_embeddings_are_float32_of_unit_length():
    vectors = embed(SETTINGS.encoder, ["A quiet room.", "", "word " * 2000])

    assert vectors.dtype == np.float32
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-6)
    assert embed(SETTINGS.encoder, []).shape == (0, vectors.shape[1])


def test_probabilities_follow_the_order_of_the_texts():
    texts = ["What a wonderful, generous and happy thing this is.", "Awful.", "Lovely.", "bad " * 2000] * 9

    is_positive = positive_probability(SETTINGS.sentiment_model, texts) > 0.5

    assert is_positive.tolist() == [True, False, True, False] * 9


@pytest.mark.parametrize(
    ("use", "name", "error"),
    [(embed, SETTINGS.encoder, 0.02), (positive_probability, SETTINGS.sentiment_model, 0.03)],
)
def test_the_default_models_agree_with_the_same_files_on_torch(use, name, error):
    texts = [
        "The café's crème brûlée is SUPERB!",
        "Not worth it.",
        "It runs small, but I kept it.",
        "ok " * 400,
    ]
    together = use(name, texts)

    np.testing.assert_allclose(together, use(str(whole_folder(name)), texts), atol=error)
    np.testing.assert_array_equal(together[1:2], use(name, texts[1:2]))


def test_deberta_gives_what_it_would_with_all_its_distances():
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    name = "cross-encoder/nli-deberta-v3-xsmall"
    tokenizer = AutoTokenizer.from_pretrained(name)
    plain = AutoModelForSequenceClassification.from_pretrained(name).float().requires_grad_(False)

    for text in ("I love tea.", "I love tea. " + "It rains. " * 60, "I hate tea, but not always."):
        found = label_probabilities(name, [(text, "I like tea.")])
        [expected] = plain(**tokenizer(text, "I like tea.", return_tensors="pt")).logits.softmax(-1)

        # Some processors run it in bfloat16.
        np.testing.assert_allclose(np.concatenate(list(found.values())), expected, atol=0.05)


def test_a_model_of_another_kind_is_refused():
    with pytest.raises(ModelError, match="not a sentiment model"):
        positive_probability(SETTINGS.encoder, ["Lovely."])


def link_all_but_the_tokenizer(name, folder):
    snapshot = whole_folder(name)
    for path in snapshot.rglob("*"):
        if path.is_file() and "token" not in path.name and "vocab" not in path.name:
            link = folder / path.relative_to(snapshot)
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(path.resolve())


@pytest.mark.parametrize(
    ("use", "name"), [(embed, SETTINGS.encoder), (positive_probability, SETTINGS.sentiment_model)]
)
def test_a_folder_without_its_tokenizer_is_refused(use, name, tmp_path):
    link_all_but_the_tokenizer(name, tmp_path)

    with pytest.raises(ModelError, match="will not load"):
        use(str(tmp_path), ["Lovely."])


def test_a_first_download_that_stopped_before_the_tokenizer_is_completed(tmp_path):
    name = SETTINGS.sentiment_model
    snapshot = whole_folder(name)
    cached = tmp_path / snapshot.parents[1].name
    link_all_but_the_tokenizer(name, cached / "snapshots" / snapshot.name)
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text(snapshot.name)
    script = (
        "from generator.retrieval.models import positive_probability;"
        f"print(positive_probability({name!r}, ['Lovely.', 'Awful.']).round().tolist())"
    )

    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"HF_HUB_CACHE": str(tmp_path)}, text=True
    )

    assert printed.strip() == "[1.0, 0.0]"


def test_a_fresh_build_prints_nothing_and_leaves_torch_its_threads(tmp_path, request):
    script = (
        "import sys, pathlib, torch; from tests.retrieval.catalogs import build; torch.set_num_threads(2);"
        "assert build(pathlib.Path(sys.argv[1])).search('lamp', 'positive', 'light', 1);"
        "assert torch.get_num_threads() == 2"
    )

    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=request.config.rootpath, capture_output=True, text=True
    )

    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_an_older_torch_is_named_as_the_cause(monkeypatch, tmp_path):
    import torch

    (tmp_path / "encoder").symlink_to(whole_folder(SETTINGS.encoder))
    # Releases before 2.11 lack this.
    monkeypatch.delattr(torch.cpu, "get_capabilities")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)

    with pytest.raises(ModelError, match=r"^torch \S+ is too old"):
        embed(str(tmp_path / "encoder"), ["Lovely."])
