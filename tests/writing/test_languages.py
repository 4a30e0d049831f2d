"""Dialogues in other languages, from writing to export. All the text here is model-written.

The English encoder stands in for the multilingual one, which is too large to download for a test.
"""

import csv
import json
import re
import tempfile

import polars as pl
import pytest
import yaml

import generator
from generator import RectalkError
from generator.catalog.constraints import Constraint
from generator.catalog.types import Item
from generator.concurrency import run_async
from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.llm.types import Reply
from generator.reading.llm_reader import LlmReader
from generator.reading.mentions import MentionFinder
from generator.retrieval.settings import ENCODER
from generator.text.language import language_of
from generator.text.numerals import prices_in, with_plain_numbers
from generator.writing.checks.agreement import read_disagreements
from generator.writing.checks.checker import Checker
from generator.writing.checks.types import Labels, PlannedItem, Point
from generator.writing.checks.wording import TurnWording
from tests.conftest import ROOT
from tests.fake_server import FakeServer
from tests.retrieval.catalogs import make_catalog

SMALL = f"index.multilingual_encoder={ENCODER}"
LAMP = Item("lamp", "Harbour Lamp", {"price": ("$1299.50",)})
CASTLE = Item("castle", "天空の城", {"price": ("25000 JPY",)})
ITEMS = [LAMP, CASTLE, Item("sea", "海辺の町"), Item("chair", "Reading Chair")]


def fault(code, text, labels):
    finder = MentionFinder(make_catalog([], ITEMS))
    found = Checker(finder, "open", ENCODER, language=language_of(code)).fault(
        TurnWording(text, labels, [], finder)
    )
    return found and found.check


def pitch(item):
    points = (Point(f"Try {item.title}."), Point(f"It costs {item.values('price')[0]}.", "fact"))
    return Labels("recommender", "recommend", points, (PlannedItem(item, must_name=True, offered=True),))


@pytest.mark.parametrize(
    ("code", "item", "text", "check"),
    [
        ("es", LAMP, "Te recomiendo la Harbour Lamp, que cuesta 1.299,50 $.", None),
        ("es", LAMP, "Te recomiendo la Harbour Lamp, que cuesta 1.199,50 $.", "facts"),
        ("es", LAMP, "Te recomiendo la Harbour Lamp por 1.299,50 $, y el envío son 15 $.", "facts"),
        ("es", LAMP, "Te recomiendo la Lámpara del Puerto, que cuesta 1.299,50 $.", "items"),
        ("es", LAMP, "I would go for the Harbour Lamp, which costs $1,299.50.", "language"),
        ("es", LAMP, "Je vous conseille la Harbour Lamp, qui coûte 1 299,50 $.", "language"),
        ("es", LAMP, "La Harbour Lamp cuesta 1.299,50 $. I think that you will really love it.", "language"),
        ("ja", CASTLE, "おすすめは天空の城です。お値段は2万5千円です。", None),
        ("ja", CASTLE, "おすすめは『天空の城』で、２５，０００円です。", None),
        ("ja", CASTLE, "おすすめは天空の城です。お値段は3万円です。", "facts"),
        ("ja", CASTLE, "天空の城は25000円です。海辺の町もおすすめです。", "items"),
        ("ja", CASTLE, "我推荐天空の城，它的价格是25000日元，你觉得怎么样。", "language"),
    ],
)
def test_code_checks_the_language_the_titles_and_the_numbers(code, item, text, check):
    assert fault(code, text, pitch(item)) == check


@pytest.mark.parametrize(
    ("amount", "check"), [("50 ribu", None), ("Rp50.000", None), ("lima puluh ribu", None), ("60rb", "facts")]
)
def test_a_budget_may_be_written_as_its_speakers_write_it(amount, check):
    labels = Labels(
        "user", "answer", (Point("At most 50000 IDR."),), constraints=(Constraint("price", "<=", 50000),)
    )

    assert fault("id", f"Anggaran saya paling banyak {amount} ya, kak.", labels) == check


@pytest.mark.parametrize(("least", "check"), [("5", None), ("lima", None), ("4,5", "facts")])
def test_a_small_limit_may_be_a_word_but_not_another_number(least, check):
    points = (Point("It must be rated at least 5."),)
    labels = Labels("user", "answer", points, constraints=(Constraint("rating", ">=", 5),))

    assert fault("id", f"Ratingnya minimal harus {least} ya, kak.", labels) == check


@pytest.mark.parametrize(
    ("code", "text", "numbers"),
    [
        ("id", "1 juta 200 ribu", "1200000"),
        ("de", "12,5", "12.5"),
        ("es", "50kg", "50 kg"),
        ("hi", "१२३", "123"),
    ],
)
def test_numbers_are_read_in_the_language_s_own_way(code, text, numbers):
    assert with_plain_numbers(text, language_of(code)).split() == numbers.split()


@pytest.mark.parametrize(
    ("code", "text", "prices"),
    [
        ("es", "Son 500 pesos por 2 camisas, o 25 dólares.", [500, 25]),
        ("pt-BR", "Custa R$ 49,90, ou 60 reais em 3 vezes.", [49.9, 60]),
        ("pl", "Kosztuje 120 zł, a 2 sztuki 200 złotych.", [120, 200]),
        ("sv", "Den kostar 299 kr och har 4 kragar.", [299]),
        ("ru", "Стоит 900 рублей за 2 рубашки.", [900]),
        ("th", "ราคา 50 บาท", [50]),
        ("fr", "3 livres pour 20 euros", [20]),
        ("ja", "3本で1,200円です。", [1200]),
    ],
)
def test_a_price_is_known_by_the_currencies_of_the_language(code, text, prices):
    language = language_of(code)

    assert prices_in(with_plain_numbers(text, language), language) == prices


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["language=es"], "does not write Spanish. Set llm.model=HuggingFaceTB/SmolLM3-3B"),
        (["language=ja", "llm.model=HuggingFaceTB/SmolLM3-3B"], "does not write Japanese"),
        (["language=Spanish", "llm=notes"], "not a language's code, such as es"),
    ],
)
def test_what_cannot_be_written_stops_at_once(words, advice, tmp_path):
    with pytest.raises(RectalkError, match=advice):
        generator.generate(*words, run_dir=tmp_path / "run")

    assert not (tmp_path / "run").exists()


def test_a_dry_run_keeps_its_plans_and_its_english_notes(planned):
    for english, spanish in zip(planned(8), planned(2, "language=es"), strict=False):
        assert spanish.turns == english.turns
        assert (spanish.language, spanish.text_language) == ("es", "en")


def test_a_model_that_answers_in_english_is_refused(teas, tmp_path):
    with FakeServer(lambda body: "Well, I think that would be very nice.") as server:
        words = [*teas, *server.overrides, SMALL, "language=es", "writer=turns", "estimate=none"]
        with pytest.raises(RectalkError, match="language"):
            generator.generate(*words, num_dialogues=1, run_dir=tmp_path)

    assert "Say all of it in Spanish" in json.dumps(server.requests)


def test_a_title_goes_through_translation_as_one_word(teas, tmp_path):
    with FakeServer(lambda body: f"Pues {body['messages'][-1]['content'].splitlines()[-1]}") as server:
        words = [*teas, *server.overrides, "language=es", "brief=note", "checks=none", "estimate=none"]
        [dialogue] = generator.generate(*words, "writer=turns", num_dialogues=1, run_dir=tmp_path).dialogues()

    titles = {item.title for turn in dialogue.turns for item in turn.items}
    assert titles and not any(title in json.dumps(server.requests) for title in titles)
    assert all(turn.text == f"Pues {turn.note}" for turn in dialogue.turns)


@pytest.fixture(scope="module")
def japanese(teas, planned, tmp_path_factory):
    """A run in which each turn is ten words, and then the titles that its plan names."""
    titles = {item.title for each in planned(8) for turn in each.turns for item in turn.items}

    def respond(body):
        assert "every turn is in Japanese" in body["messages"][0]["content"]
        events = re.findall(r"^(\d+) ([PR]): (.*)", body["messages"][-1]["content"], re.MULTILINE)
        turns = [
            {
                "event": int(n),
                "by": by,
                "text": [
                    "今日はどのお茶にしますか？" + "".join(f"{t}です。" for t in sorted(titles) if t in goals)
                ],
            }
            for n, by, goals in events
        ]
        return json.dumps({"turns": turns})

    with FakeServer(respond) as server:
        words = [*teas, *server.overrides, "language=ja", "checks=none", "estimate=none"]
        return generator.generate(*words, num_dialogues=2, run_dir=tmp_path_factory.mktemp("ja"))


def test_evaluate_counts_words_without_spaces_and_says_what_it_leaves_out(japanese, tmp_path):
    reference = tmp_path / "people.jsonl"
    talk = [{"role": "user", "content": "What is good?"}, {"role": "assistant", "content": "This one is."}]
    reference.write_text(json.dumps({"messages": talk}), encoding="utf-8")

    metrics = generator.evaluate(run_dir=japanese.path, reference=reference)

    left_out = metrics["details"]["left_out"]
    assert 7 <= metrics["words_per_turn"]["user"] <= 12
    assert metrics["question_share"]["user"] == 1
    assert metrics["variety"]["distinct_3"] < 0.5
    assert "the reference is in English" in left_out["tell_apart_auc"]
    assert all("in Japanese" in left_out[name] for name in ("truth", "consistency", "realism.distances"))
    assert "English" in left_out["the limits of words_per_turn"]
    assert "Good: 11 to 19" not in (japanese.path / "report.html").read_text(encoding="utf-8")
    assert "どのお茶にします" in metrics["details"]["repeated_phrases"][0]["phrase"]


def test_exports_carry_the_language(japanese, tmp_path):
    chats = generator.export(run_dir=japanese.path, format="sft", out=tmp_path / "sft")
    redial = generator.export(run_dir=japanese.path, format="redial", out=tmp_path / "redial")

    assert yaml.safe_load((chats / "README.md").read_text(encoding="utf-8").split("---")[1])["language"] == [
        "ja"
    ]
    rows = [row for path in chats.rglob("*.parquet") for row in pl.read_parquet(path)["messages"]]
    assert rows
    assert all("Write in Japanese." in row[0]["content"] for row in rows)
    talks = [json.loads(line) for path in redial.glob("*.jsonl") for line in path.read_bytes().splitlines()]
    assert talks
    for talk in talks:
        text = "".join(message["text"] for message in talk["messages"])
        assert talk["language"] == "ja"
        assert re.search(r"@\d{6} です", text)
        assert not any(title in text for title in talk["movieMentions"].values())


@pytest.fixture
def simulate(teas, tmp_path):
    """With a recommender that offers the first tea at a price, and a model that always says one thing."""
    with (ROOT / "examples/teas/items.csv").open(encoding="utf-8") as file:
        tea = next(csv.DictReader(file))

    def run(reply, said, *overrides, tags=(), size=1):
        def respond(body):
            reading = {"turns": [{"n": 1, "act": "recommend", "tags": [f"offer: {tea['title']}", *tags]}]}
            return json.dumps(reading) if "response_format" in body else said

        source = f"def respond(messages): return {reply.format(tea['title'])!r}"
        (tmp_path / "bot.py").write_text(source, encoding="utf-8")
        with FakeServer(respond) as server:
            words = [*teas, *server.overrides, SMALL, "language=es", *overrides]
            own = {"function": f"{tmp_path / 'bot.py'}:respond"}
            folder = tempfile.mkdtemp(dir=tmp_path)
            metrics = generator.simulate(*words, recommender=own, num_dialogues=size, run_dir=folder)
        return metrics, next(iter(generator.read_dialogues(folder)))

    return run


@pytest.mark.parametrize(
    ("reply", "tags", "is_wrong"),
    [
        ("Te recomiendo {}, que cuesta 9,00 $.", [], False),
        ("Te recomiendo {}, que cuesta 49 dólares.", [], True),
        ("Te recomiendo {}, que cuesta 9,90 $.", [], True),
        ("Te envío {} por solo 3,50 $ de portes.", ["fee: 3.5"], False),
    ],
)
def test_simulate_holds_a_spanish_price_against_the_catalogue(simulate, reply, tags, is_wrong):
    metrics, dialogue = simulate(reply, "Busco un té.", "reader=llm", "checks=none", tags=tags)

    assert (metrics["wrong_facts"], metrics["invented_items"]) == (is_wrong, 0)
    assert (dialogue.language, len(dialogue.turns[1].offers)) == ("es", 1)


def test_the_reader_says_whether_a_spanish_reply_answers_the_question(simulate):
    def ignored(*tags):
        words = ("A casi todos les encanta {}.", "¿Qué tal es?", "reader=llm", "checks=none")
        return simulate(*words, "needs=none", "personas.mean.conscientiousness=1", tags=tags, size=16)[0][
            "ignored_questions"
        ]

    assert ignored("dodges") > ignored() == 0


def test_simulate_never_falls_back_on_english(simulate):
    with pytest.raises(RectalkError, match="cannot read replies in Spanish"):
        simulate("Hola.", "")

    _, dialogue = simulate("Hola.", "I would like some tea, please.", "reader=llm")

    assert (dialogue.turns, dialogue.outcome.reason) == ([], "writer_failed")


@pytest.mark.parametrize(
    ("tags", "check"),
    [
        (["like: other=memorable"], None),
        (["like: other=memorable", "like: other=waterproof"], "preference"),
        (["like: other=memorable", "need: price<=20"], "preference"),
    ],
)
def test_the_reader_may_hear_the_planned_wish_in_other_words_but_no_second_one(tags, check):
    async def ask(request):
        return Reply(json.dumps({"turns": [{"n": 1, "act": "request", "tags": tags}]}))

    finder = MentionFinder(make_catalog([], ITEMS))
    reader = LlmReader(finder, Gateway.through(ask), Templates(), language=language_of("es"))
    labels = Labels(
        "user", "request", (Point("I want a lamp that I will remember.", "wish", values=("lamp",)),)
    )
    wording = TurnWording("Quiero una lámpara inolvidable.", labels, [], finder)

    faults = run_async(read_disagreements(reader, {0: wording}, "unit", "read", in_english=False))

    assert [each.check for each in faults.values()] == ([check] if check else [])
