"""The tools, through `open_tools`, on a small model-written shop."""

import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.catalog.constraints import Constraint
from generator.catalog.types import Item
from generator.errors import InputError
from generator.tools.types import Search

ITEMS = """sku,name,category,brand,price,machine_washable,in_stock,description
d1,Marlow Dress,Dress,Varnel,$75,no,yes,An elegant silk gown for weddings and formal evenings.
d2,Tansy Dress,Dress,Ostler,$110,yes,yes,A loose cotton shift for hot days at the seaside.
d3,Quill Dress,Dress,Pemby,$40,yes,no,A plain office dress with a belt.
d4,Marlow Dress,Dress,Pemby,$80,no,yes,A belted dress with long sleeves.
s1,Fjord Sweater,Sweater,Ostler,$90,no,yes,Thick wool that keeps out snow and frost.
s2,Alder Sweater,Sweater,Corvid,$55,yes,yes,A fine knit to wear under a blazer.
j1,Ridge Jacket,Jacket,Halden,$120,yes,yes,A waterproof shell for hiking in the rain.
j2,Dock Jacket,Jacket,Brume,$95,no,yes,A cropped denim jacket with brass buttons.
"""
REVIEWS = """sku,text,rating
d1,This dress runs small in the shoulders.,2
d1,"The fabric is lovely and silky, but the fit is awkward.",3
d1,The fit is perfect and very flattering.,5
d1,I tried it on and it fits like my other one.,4
d1,The pockets are wonderful for a phone.,5
d2,The fabric is soft and wonderfully breathable.,5
j1,It runs large.,3
j1,The jacket is way too big.,2
s1,The fit is great over a shirt.,5
s1,The fabric is scratchy and itchy.,1
"""


def shop_overrides(folder, items=ITEMS, index="index"):
    (folder / "items.csv").write_text(items)
    (folder / "reviews.csv").write_text(REVIEWS)
    paths = {"catalog.items": "items.csv", "catalog.reviews": "reviews.csv", "index_dir": index}
    return ["catalog=table", *(f"{key}='{folder / name}'" for key, name in paths.items())]


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    return generator.open_tools(*shop_overrides(tmp_path_factory.mktemp("shop")))


def ids(result):
    return [item["item_id"] for item in result["items"]]


def has(attribute, value):
    return {"attribute": attribute, "op": "has", "value": value}


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("something warm for a freezing winter", "s1"),
        ("I am going trekking in wet weather", "j1"),
        ("a dress for the beach", "d2"),
        ("anything by Corvid", "s2"),
        ("the dock jacket", "j2"),
    ],
)
def test_the_words_steer_the_search(tools, query, first):
    assert ids(tools.search(query))[0] == first


def test_what_is_negated_counts_against(tools):
    assert ids(tools.search("nothing by Corvid, please"))[-1] == "s2"
    assert tools.meaning("not for snow")[:].argmin() == tools.meaning("for snow")[:].argmax()


def test_a_plain_request_leaves_the_order_alone(tools):
    assert tools.search("I'm looking for something really good for tonight") == tools.search()
    assert not tools.meaning("some nice sweaters").any()
    assert set(ids(tools.search("some nice sweaters", limit=2))) == {"s1", "s2"}


def test_results_meet_every_filter_and_are_in_stock(tools):
    cheap = {"attribute": "price", "op": "<=", "value": 110}

    result = tools.search(
        filters=[cheap, has("machine_washable", True), has("category", ["dress", "jacket"])]
    )

    attributes = {"category": "Dress", "price": "$110", "machine_washable": True}
    assert result == {
        "matches": 1,
        "items": [{"item_id": "d2", "title": "Tansy Dress", "attributes": attributes}],
    }
    assert tools.search(filters=[has("category", "Hat")]) == {"matches": 0, "items": []}


def test_a_liked_item_draws_its_kin_and_is_left_out_with_its_namesakes(tools):
    assert ids(tools.search(like=["d1"]))[0] == "d2"
    assert set(ids(tools.search(like=["d1"], exclude=["s1"]))) == {"d2", "s2", "j1", "j2"}


def test_lookup_gives_the_catalogues_facts(tools):
    facts = tools.lookup("d3")

    assert (facts["title"], facts["available"], facts["attributes"]["price"]) == ("Quill Dress", False, "$40")
    assert facts["description"] == "A plain office dress with a belt."


@pytest.mark.parametrize("question", ["How is the fit?", "does it run small", "Is it true to size?"])
def test_an_aspect_is_counted_over_all_reviews(tools, question):
    result = tools.reviews("d1", question)

    assert [result[key] for key in ("aspect", "mentions", "positive", "negative")] == ["fit", 4, 1, 2]
    assert [(each["polarity"], each["text"]) for each in result["passages"]] == [
        ("positive", "The fit is perfect and very flattering."),
        ("negative", "This dress runs small in the shoulders."),
        ("negative", "the fit is awkward."),
    ]


def test_a_complaint_that_reviews_share_is_named(tools):
    assert tools.reviews("j1", "How is the fit?")["complaint"] == {"says": "too large", "reviews": 2}
    assert "complaint" not in tools.reviews("d1", "How is the fit?")


def test_reviews_that_do_not_say(tools):
    findings, _ = tools.run_reviews(Item("d2", "Tansy Dress"), "How is the fit?")

    assert (findings.aspect.name, findings.mentions, findings.passages) == ("fit", 0, ())


def test_another_question_gets_the_closest_passages(tools):
    result = tools.reviews("d1", "Can I carry my mobile in it?")

    assert result["aspect"] is None
    assert "pockets" in result["passages"][0]["text"]


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("lookup", {"item_id": "d9"}, "No item has the id 'd9'"),
        ("reviews", {"item_id": None, "question": "fit"}, "item_id"),
        ("search", {"like": ["Marlow Dress"]}, "No item has the id"),
        ("search", {"exclude": "d1"}, "exclude: Input should be a valid list"),
        ("search", {"limit": 0}, "limit"),
        ("search", {"query": "warm " * 1000}, "query"),
        ("search", {"filters": [has("colour", "red")]}, "no attribute 'colour'"),
        ("search", {"filters": [has("price", {})]}, "filters.0.value: it must be"),
        ("search", {"filters": [{"attribute": "price", "op": "<", "value": 5}]}, "filters.0.op"),
        ("search", {"filters": [{"attribute": "brand", "op": "<=", "value": 5}]}, "holds words"),
    ],
)
def test_a_bad_argument_is_named(tools, tool, arguments, cause):
    with pytest.raises(InputError, match=cause):
        getattr(tools, tool)(**arguments)


def test_the_schemas_describe_this_catalogue(tools):
    functions = {each["function"]["name"]: each["function"] for each in json.loads(json.dumps(tools.schemas))}

    assert list(functions) == ["search", "lookup", "reviews"]
    filters = functions["search"]["parameters"]["properties"]["filters"]
    assert {"price", "machine_washable"} < set(filters["items"]["properties"]["attribute"]["enum"])
    assert "Sweater" in filters["description"]
    assert "fit, fabric" in functions["reviews"]["parameters"]["properties"]["question"]["description"]


SOME_IDS = st.lists(st.sampled_from(["d1", "d2", "d3", "s1", "j2"]), max_size=2).map(tuple)
FILTERS = st.sampled_from(
    [
        Constraint("price", "<=", 90.0),
        Constraint("price", ">=", 74.5),
        Constraint("category", "has", ("Dress", "Sweater")),
        Constraint("brand", "lacks", "Ostler"),
        Constraint("machine_washable", "has", False),
    ]
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.builds(
        Search,
        st.text(max_size=20),
        st.lists(FILTERS, max_size=2).map(tuple),
        SOME_IDS,
        SOME_IDS,
        st.integers(1, 9),
    )
)
def test_a_stored_search_repeats_and_is_the_top_of_the_scores(tools, search):
    items, call = tools.run_search(search)

    result = json.loads(call.result)
    assert tools.search(**json.loads(call.arguments)) == result
    scores = tools.rank(search).of_all_items()
    rows = [sorted(line[:2] for line in ITEMS.splitlines()[1:]).index(item.item_id) for item in items]
    assert list(scores[rows]) == sorted(scores[np.isfinite(scores)], reverse=True)[: search.limit]
    assert result["matches"] == np.isfinite(scores).sum()


def test_calls_repeat_in_a_process_that_indexed_nothing_up_front(tools, tmp_path):
    dress = Item("d1", "Marlow Dress")
    calls = [
        tools.run_search(Search("soft and cosy", like=("j1",)))[1],
        tools.run_lookup(dress),
        *(tools.run_reviews(dress, question)[1] for question in ("How is the fabric?", "is it pretty")),
    ]
    script = (
        "import json, sys, generator; tools = generator.open_tools(*sys.argv[1:]);"
        "print(json.dumps([getattr(tools, name)(**json.loads(a)) for name, a in json.load(sys.stdin)]))"
    )

    done = subprocess.run(
        [sys.executable, "-c", script, *shop_overrides(tmp_path), "index.upfront_items=0"],
        input=json.dumps([(call.name, call.arguments) for call in reversed(calls)]),
        capture_output=True,
        text=True,
    )

    assert json.loads(done.stdout or "0") == [json.loads(call.result) for call in reversed(calls)], (
        done.stderr
    )


def test_a_changed_price_or_stock_embeds_nothing_again(tmp_path):
    def stored():
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.zip")}

    generator.open_tools(*shop_overrides(tmp_path))
    before = stored()

    tools = generator.open_tools(*shop_overrides(tmp_path, ITEMS.replace("$75,no,yes", "$60,no,no")))

    assert tools.lookup("d1")["attributes"]["price"] == "$60"
    assert "d1" not in ids(tools.search("a gown for a wedding"))
    assert stored() == before


def test_items_without_reviews_can_be_searched(tmp_path):
    overrides = [each for each in shop_overrides(tmp_path) if not each.startswith("catalog.reviews")]

    tools = generator.open_tools(*overrides)

    assert ids(tools.search("a gown for a wedding"))[0] == "d1"
    assert tools.reviews("d1", "How is the fit?")["mentions"] == 0
