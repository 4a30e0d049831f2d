"""The small models, as their callers see them."""

import subprocess
import sys

import numpy as np
import pytest

from generator.errors import ModelError
from generator.retrieval.models import embed, positive_probability
from generator.retrieval.settings import IndexSettings

SETTINGS = IndexSettings()


def test_embeddings_are_float32_of_unit_length():
    vectors = embed(SETTINGS.encoder, ["A quiet room.", "", "word " * 2000])

    assert vectors.dtype == np.float32
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-6)
    assert embed(SETTINGS.encoder, []).shape == (0, vectors.shape[1])


def test_probabilities_follow_the_order_of_the_texts():
    texts = ["What a wonderful, generous and happy thing this is.", "Awful.", "Lovely.", "bad " * 2000] * 9

    is_positive = positive_probability(SETTINGS.sentiment_model, texts) > 0.5

    assert is_positive.tolist() == [True, False, True, False] * 9


def test_a_model_of_another_kind_is_refused():
    with pytest.raises(ModelError, match="not a sentiment model"):
        positive_probability(SETTINGS.encoder, ["Lovely."])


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
