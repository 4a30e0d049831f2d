"""Catalogues and reviews that are not in English. All the text here is model-written."""

import pytest
from huggingface_hub import try_to_load_from_cache

from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
from generator.catalog.types import NO, YES
from generator.retrieval.index import ReviewIndex
from generator.retrieval.settings import (
    ENCODER,
    MULTILINGUAL_ENCODER,
    MULTILINGUAL_SENTIMENT_MODEL,
    SENTIMENT_MODEL,
    IndexSettings,
)
from tests.retrieval.catalogs import REVIEWS, all_passages, build, make_catalog

FOREIGN = [
    ("lamp", "El envío llegó muy rápido. La luz es preciosa y muy cálida para leer por la noche.", 1.0),
    ("lamp", "La lámpara es fea y no ilumina casi nada.", 0.0),
    ("chair", "配送が早かったです。座り心地がとても良くて、腰が痛くなりません。", 1.0),
    ("chair", "Kursinya jelek dan kakinya cepat patah.", None),
    ("rug", "The pattern is lovely in daylight.", 1.0),
]


def test_the_reviews_choose_the_models(tmp_path):
    def encoder(reviews, **settings):
        return ReviewIndex(make_catalog(reviews), IndexSettings(**settings), tmp_path).encoder

    assert encoder(FOREIGN) == encoder(REVIEWS, multilingual=True) == MULTILINGUAL_ENCODER
    assert encoder(REVIEWS * 3 + FOREIGN[:1]) == encoder(FOREIGN, multilingual=False) == ENCODER


def test_passages_are_the_reviews_own_words_on_the_side_of_their_rating(tmp_path):
    """The English models stand in for the multilingual ones, so the words lean on what the two share."""
    reviews = [
        (
            "lamp",
            "Pasé por la tienda el día 3. Una lámpara super excellente y perfect para leer.",
            1.0,
        ),
        ("chair", "Una lámpara super excellente y perfect para leer.", 0.0),
        FOREIGN[-1],
    ]
    small = {"multilingual_encoder": ENCODER, "multilingual_sentiment_model": SENTIMENT_MODEL}

    index = build(tmp_path, make_catalog(reviews), **small)

    assert {key: [each.text for each in own] for key, own in all_passages(index).items() if own} == {
        ("lamp", "positive"): ["Una lámpara super excellente y perfect para leer."],
        ("rug", "positive"): ["The pattern is lovely in daylight."],
    }
    assert "The reviews read as Spanish (67%), English (33%)" in index.summary()[1]


@pytest.mark.skipif(
    not all(
        try_to_load_from_cache(name, "model.safetensors")
        for name in (MULTILINGUAL_ENCODER, MULTILINGUAL_SENTIMENT_MODEL)
    ),
    reason="needs the multilingual models, which no test downloads",
)
def test_the_multilingual_models_find_opinions_and_an_english_wish_finds_them(tmp_path):
    index = build(tmp_path, make_catalog(FOREIGN))

    assert {key: [each.text for each in own] for key, own in all_passages(index).items() if own} == {
        ("lamp", "positive"): ["La luz es preciosa y muy cálida para leer por la noche."],
        ("lamp", "negative"): [FOREIGN[1][1]],
        ("chair", "positive"): ["座り心地がとても良くて、腰が痛くなりません。"],
        ("chair", "negative"): [FOREIGN[3][1]],
        ("rug", "positive"): [FOREIGN[4][1]],
    }
    chair, lamp, *_ = index.closeness("no more backache")[1]
    assert chair > lamp


def test_headers_and_values_in_other_languages_are_read(tmp_path):
    rows = [f'作品{n},２０１{n}年,ＳＦ、アニメ,"1,{n}00円",{"あり" if n % 2 else "なし"}' for n in range(8)]
    (items := tmp_path / "items.csv").write_text(
        "\n".join(["題名,製作年,分野,値段,字幕", *rows]), encoding="utf-8"
    )
    wording = {"製作年": {"like": "year"}, "分野": {"like": "genre"}, "値段": {"like": "price"}}

    catalog = load_catalog(
        TableCatalog(items=items, columns={"title": "題名"}, attributes=(*wording, "字幕"), wording=wording)
    )

    first, second, *_ = catalog.items.values()
    assert (first.values("製作年"), first.values("分野")) == (("2010",), ("ＳＦ", "アニメ"))
    assert catalog.attributes["値段"] == "number"
    assert (first.values("字幕"), second.values("字幕")) == ((NO,), (YES,))
