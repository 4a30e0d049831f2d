"""The checks by code and by the local reader, on single turns. Every turn here is model-written."""

import asyncio
from dataclasses import replace

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.catalog.constraints import Constraint
from generator.catalog.types import Catalog, Item
from generator.reading.mentions import MentionFinder
from generator.reading.types import Claim, ItemReading, TurnReading
from generator.records import Preference
from generator.retrieval.settings import IndexSettings
from generator.text.words import find_value
from generator.writing.checks.agreement import read_disagreements
from generator.writing.checks.checker import Checker
from generator.writing.checks.local_checks import local_fault
from generator.writing.checks.types import Labels, PlannedItem, Point
from generator.writing.checks.wording import TurnWording
from generator.writing.spans import place_strategies
from generator.writing.synonyms import Synonyms


def film(title, year, genres="Drama", director=None, stars=None, description=None):
    columns = {"year": str(year), "genres": genres, "director": director, "stars": stars}
    attributes = {name: tuple(cell.split("|")) for name, cell in columns.items() if cell}
    return Item(f"{title} {year}", title, attributes, description)


def dress(title, colour, fabric, brand, price):
    return Item(
        title,
        title,
        {"colour": (colour,), "fabric": (fabric,), "brand": (brand,), "price": (price,), "washable": ("no",)},
    )


ALIEN = film("Alien", 1979, "Horror|Sci-Fi", "Ridley Scott", "Sigourney Weaver|Tom Skerritt|John Hurt")
ALIENS = film("Aliens", 1986, "Action|Sci-Fi", "James Cameron", "Sigourney Weaver|Michael Biehn")
HEAT = film("Heat", 1995, "Crime|Drama", "Michael Mann", "Al Pacino|Robert De Niro|Val Kilmer")
UP = film("Up", 2009, "Animation|Comedy", "Pete Docter", "Ed Asner")
IT = film("It", 2017, "Horror")
HER = film("Her", 2013, "Romance", "Spike Jonze", "Joaquin Phoenix")
OLD_DUNE, DUNE = film("Dune", 1984, "Sci-Fi", "David Lynch"), film("Dune", 2021, "Sci-Fi", "Denis Villeneuve")
GODFATHER = film("The Godfather", 1972, "Crime", "Francis Ford Coppola", "Marlon Brando|Al Pacino")
MASTER = film("Master and Commander: The Far Side of the World", 2003)
SMITHS = film("Mr. & Mrs. Smith", 2005, "Action")
HATE = film("10 Things I Hate About You", 1999, "Comedy|Romance", "Gil Junger", "Heath Ledger|Julia Stiles")
TOYS, TOYS_2 = film("Toy Story", 1995, "Animation", stars="Tom Hanks"), film("Toy Story 2", 1999, "Animation")
ODYSSEY = film("2001: A Space Odyssey", 1968, "Sci-Fi", "Stanley Kubrick")
AMELIE = film("Amélie", 2001, "Comedy|Romance")
MATRIX = film("Matrix, The (1999)", 1999, "Action")
WRAP = dress("Juniper Wrap Dress", "green", "linen", "Marlow Lane", "89.00")
SHIFT = dress("Harbour Shift", "red", "silk", "Odette Finch", "140")
ITEMS = [value for value in list(globals().values()) if isinstance(value, Item)]
KINDS = {
    "year": "year",
    "director": "name",
    "stars": "name",
    "brand": "name",
    "price": "number",
    "washable": "flag",
}
KINDS |= dict.fromkeys(["genres", "colour", "fabric"], "category")
CATALOG = Catalog("film", {item.item_id: item for item in ITEMS}, KINDS, pl.DataFrame(), "test")


FINDER = MentionFinder(CATALOG)


def turn(role, act, *points, **more):
    points = [each if isinstance(each, Point) else Point(each, asks=each.endswith("?")) for each in points]
    return Labels(role, act, tuple(points), **more)


def taste(value, stance):
    return (Preference(attribute="genres", value=value, stance=stance),)


LIKED, DISLIKED = (PlannedItem(HEAT, "positive"),), (PlannedItem(HEAT, "negative"),)
PASSAGE = "The bank robbery is loud and tense."
PITCH = turn(
    "recommender",
    "recommend",
    Point("Give Heat a try.", asks=None),
    Point(PASSAGE, "passage"),
    items=(PlannedItem(HEAT, "positive", must_name=True, offered=True, evidence=(PASSAGE,)),),
)
CREDIT = Point("It was directed by Michael Mann.", "fact", values=("Michael Mann",))
FACT = turn("recommender", "inform", CREDIT, items=(PlannedItem(HEAT),))
PRICE = turn("recommender", "inform", Point("It costs $89.", "fact"), items=(PlannedItem(WRAP),))
FLAG = turn("recommender", "inform", Point("No, it is not washable.", "fact"), items=(PlannedItem(WRAP),))
ASK = turn("recommender", "ask", "What kind of films do you usually like?")
NO_MATCH = turn("recommender", "no_match", "I'm afraid I have nothing that fits.")
WANT = Point("I'm looking for a comedy.", asks=None, values=("Comedy",))
REQUEST = turn("user", "request", WANT, preferences=taste("Comedy", "positive"))
AVOID = turn(
    "user", "answer", Point("I dislike horror.", values=("Horror",)), preferences=taste("Horror", "negative")
)
SPELT_OUT = turn(
    "user", "answer", "I like science fiction.", preferences=taste("Science Fiction", "positive")
)
BUDGET = turn("user", "answer", "I can spend up to $50.", constraints=(Constraint("price", "<=", 50.0),))
MUST = turn("user", "answer", "It has to be washable.", constraints=(Constraint("washable", "has", True),))
INQUIRE = turn("user", "inquire", "Who is the director?", items=(PlannedItem(HEAT),))
ACCEPT = turn("user", "accept", "I will watch it.", items=LIKED)
REJECT = turn("user", "reject", "I will pass on it.", items=DISLIKED)
SEEN = turn("user", "already_seen", "I saw it and loved it.", items=(replace(LIKED[0], seen=True),))
THANKS = turn("user", "close", "Thanks for the tip!")


def code_fault(text, labels, brief="open", read=False):
    checker = Checker(FINDER, brief, IndexSettings().encoder, frozenset({"korean"}))
    wording = TurnWording(text, labels, [(ASK, ASK.note)] + [(PITCH, PITCH.note)] * (labels != PITCH), FINDER)
    return checker.fault(wording) or (local_fault(wording, checker) if read else None)


@pytest.mark.parametrize(
    ("labels", "text"),
    [
        (PITCH, "You can't go wrong with *Heat*. That bank job is deafening, and so tense."),
        (FACT, "That's one of Mann's."),
        (PRICE, "That one is eighty-nine dollars."),
        (FLAG, "Sadly you can't wash it."),
        (NO_MATCH, "Honestly, I've come up empty."),
        (REQUEST, "It's been an awful week in Leeds. Got any comedies?"),
        (SPELT_OUT, "yeah sci-fi is awesome"),
        (AVOID, "Horror? Not a chance."),
        (BUDGET, "Fifty bucks, tops."),
        (INQUIRE, "who made it"),
        (ACCEPT, "You've talked me into it."),
        (REJECT, "Sounds great for someone else, but I'll pass."),
        (SEEN, "Oh, I know that one by heart. Brilliant film."),
    ],
)
def test_natural_wordings_pass(labels, text):
    assert code_fault(text, labels, read=True) is None


@pytest.mark.parametrize(
    ("check", "labels", "text"),
    [
        ("prompt_text", PITCH, f"Recommender: Try Heat. {PASSAGE}"),
        ("prompt_text", PITCH, f"*smiles* Try Heat. {PASSAGE}"),
        ("prompt_text", PITCH, f"Hi [name], try Heat. {PASSAGE}"),
        ("prompt_text", ASK, "As an AI, I have no taste. Do you?"),
        ("prompt_text", REQUEST, "I want a korean comedy."),
        ("repeat", ASK, "So what kind of films do you usually like?"),
        ("repeat", ACCEPT, "I will watch it. I will watch it."),
        ("items", PITCH, f"Try this one. {PASSAGE}"),
        ("items", PITCH, f"Try Heat. {PASSAGE} The Godfather is great too."),
        ("items", PITCH, f"Try Heat. {PASSAGE} Have you seen Crimson Harbor?"),
        ("facts", FACT, "Michael Mann made it in 1998."),
        ("facts", FACT, "It is by Michael Mann, with Tom Hanks."),
        ("facts", PRICE, "It costs $79."),
        ("facts", BUDGET, "I can spend up to $60."),
        ("facts", BUDGET, "I want to spend at least $50."),
        ("facts", BUDGET, "$50 at the very least."),
        ("fidelity", FACT, "A very good director made it."),
        ("fidelity", PITCH, "Give Heat a try, my friend."),
        ("fidelity", INQUIRE, "That is a long one."),
    ],
)
def test_code_alone_refuses_markup_titles_numbers_and_omissions(check, labels, text):
    assert code_fault(text, labels).check == check


@pytest.mark.parametrize(
    ("check", "labels", "text"),
    [
        ("act", ACCEPT, "Hmm, I'm really not sure about that one."),
        ("act", REJECT, "Sure, I'll give it a try."),
        ("act", SEEN, "I haven't seen it yet."),
        ("act", THANKS, "How can I help you today?"),
        ("act", NO_MATCH, "Good news, I found just the thing."),
        ("act", replace(PITCH, may_claim_experience=False), f"Try Heat. I saw it twice. {PASSAGE}"),
        ("stance", AVOID, "I love horror."),
        ("preference", REQUEST, "I'm looking for a comedy, and nothing with subtitles."),
        ("preference", BUDGET, "Up to $50, and it has to be sleeveless."),
        ("facts", FACT, "It is by Michael Mann. It won several awards."),
        ("facts", FLAG, "Yes, it is washable."),
    ],
)
def test_the_local_reader_refuses_what_only_the_meaning_shows(check, labels, text):
    assert code_fault(text, labels) is None
    assert code_fault(text, labels, read=True).check == check


def test_a_composed_plot_may_drop_its_numbers_and_a_reworded_one_only_its_decade():
    plot = "A clerk steals $40,000 in the 1950s."
    told = turn(
        "recommender", "inform", Point(plot, "fact"), items=(PlannedItem(replace(HEAT, description=plot)),)
    )

    assert code_fault("A clerk steals a fortune.", told) is None
    assert code_fault("A clerk steals $60,000.", told).check == "facts"
    assert code_fault("A clerk steals a fortune in the 1950s.", told, "note").check == "facts"
    assert code_fault("A clerk steals $40,000 in the fifties.", told, "note") is None


def wishing(words):
    return TurnReading("hedge", preferences=(Preference(attribute="other", value=words, stance="positive"),))


WORRIED = turn("user", "hedge", "I am not sure.", "I am picky about the fit.")
GIVING_UP = turn(
    "user",
    "change_mind",
    "Let's forget horror.",
    preferences=taste("Horror", "neutral"),
    constraints=(Constraint("genres", "lacks", "Horror"),),
)
LEAVING = turn("user", "leave", "I have seen Heat.", "I have to go.", items=(PlannedItem(HEAT, seen=True),))
OWNING_UP = turn("recommender", "recommend", "The rest get complaints about the fit too.", shared_flaw="fit")
SEEN_HEAT = TurnReading("already_seen", items=(ItemReading("Heat", HEAT, "Heat", seen=True),))


@pytest.mark.parametrize(
    ("labels", "reading", "check"),
    [
        (WORRIED, wishing("fit matters a lot"), None),
        (WORRIED, wishing("pockets matter a lot"), "preference"),
        (GIVING_UP, TurnReading("change_mind", preferences=taste("Horror", "neutral")), None),
        (GIVING_UP, TurnReading("change_mind", preferences=taste("Horror", "positive")), "preference"),
        (OWNING_UP, TurnReading("no_match", unsupported=(Claim("the others fit badly", False),)), None),
        (OWNING_UP, TurnReading("recommend", unsupported=(Claim("the others shrink", False),)), "facts"),
        (LEAVING, SEEN_HEAT, None),
        (replace(LEAVING, items=()), SEEN_HEAT, "act"),
    ],
)
def test_a_reading_may_name_what_was_planned_in_its_own_way(labels, reading, check):
    class Reader:
        async def read(self, transcript, unit, purpose="read"):
            return [reading]

    wording = TurnWording(labels.note, labels, [], FINDER)

    faults = asyncio.run(read_disagreements(Reader(), {0: wording}, "unit", "read"))

    assert [fault.check for fault in faults.values()] == ([check] if check else [])


def test_a_requirement_may_not_turn_into_its_opposite():
    assert code_fault("It doesn't have to be washable.", MUST, "note", read=True)


@pytest.mark.parametrize(
    ("labels", "text", "remedy"),
    [
        (INQUIRE, "Is the director Ana Reyes?", "Ana Reyes"),
        (REQUEST, "Are you looking for a comedy?", "Speak of yourself"),
        (ASK, "Which sort should I pick?", "Speak of them"),
        (THANKS, "No problem!", "gives thanks"),
        (ACCEPT, "I will watch it with my grandmother.", "Add nothing of your own"),
        (INQUIRE, "Who is not the director?", "the same way round"),
        (ASK, "Can you get me a film, and what kind do you like?", "the one who helps"),
        (NO_MATCH, "I have nothing that fits, thanks for your help!", "the one who helps"),
        (ACCEPT, "I will watch it. Where is the nearest cinema?", "Ask no question"),
        (FACT, "It's by Michael Mann, idiot.", 'Leave out "idiot"'),
    ],
)
def test_a_rewording_may_not_answer_its_note_or_add_to_it(labels, text, remedy):
    assert remedy in code_fault(text, labels, "note").detail


@pytest.mark.parametrize(
    ("note", "text", "passes"),
    [
        ("I like comedies.", "Oh, I really enjoy comedies!", True),
        ("Have you seen it?", "So have you watched that one?", True),
        ("I like comedies.", "I don't like comedies.", False),
        ("I can't think of anything.", "I can't think of anything to do.", False),
        ("Do you have a budget?", "Do you have a budget in your budget?", False),
        ("I like comedies.", "You like comedies.", False),
        ("I like comedies.", "I like old comedies.", False),
        ("Have you seen it?", "You have seen it.", False),
        ("A thief hunts a tired cop.", "A tired cop hunts a thief.", False),
    ],
)
def test_a_model_held_to_its_note_may_change_only_synonyms_and_fillers(note, text, passes):
    synonyms = Synonyms({"noun": "film", "nouns": "films", "have_tried": "seen"}, {"have_tried": "watched"})
    checker = Checker(FINDER, "note", IndexSettings().encoder, held={"user": synonyms})

    assert (checker.fault(TurnWording(text, turn("user", "answer", note), [], FINDER)) is None) == passes


@pytest.mark.parametrize(
    ("text", "item", "mention"),
    [
        ("have you seen the godfather?", GODFATHER, "the godfather"),
        ("That Godfather film.", GODFATHER, "Godfather"),
        ("Try Master & Commander.", MASTER, "Master & Commander"),
        ("Mr and Mrs Smith is fun.", SMITHS, "Mr and Mrs Smith"),
        ("I liked Amelie's music.", AMELIE, "Amelie"),
        ("Try The Matrix.", MATRIX, "The Matrix"),
        ("Toy Story II, then.", TOYS_2, "Toy Story II"),
        ("Toy Story 2, then.", TOYS, None),
        ("Aliens is louder.", ALIEN, None),
        ("Hey, what's up?", UP, None),
        ("Up is lovely.", UP, "Up"),
        ("It is lovely.", IT, None),
        ("Have you seen It?", IT, "It"),
        ('"It" is scary.', IT, "It"),
        ("Her voice is lovely.", HER, None),
        ("Dune is long.", OLD_DUNE, "Dune"),
    ],
)
def test_mention_is_the_texts_own_name_for_the_item(text, item, mention):
    assert FINDER.titles.mention(text, item) == mention


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("What's up? It is late. Her dog hates the heat, and so do aliens.", []),
        ("I saw Toy Story 2 and Aliens.", [(TOYS_2,), (ALIENS,)]),
        ("Up was sweet, and so was Her.", [(UP,), (HER,)]),
        ("Which Dune do you mean?", [(OLD_DUNE, DUNE)]),
    ],
)
def test_titles_are_found_whole_and_only_where_they_are_names(text, found):
    assert [match.items for match in FINDER.titles.find(text)] == found


PARTS = ["Got it.", "You should try Heat.", "I loved the bank scene. It is so tense."]


@pytest.mark.parametrize(
    "pieces",
    [
        PARTS,
        ["Ah, okay.", "Give Heat a try!", "That bank scene is so tense. Loved it."],
        ["Got it.", "You should try Heat,", "I loved how tense the bank scene is."],
    ],
)
def test_strategies_are_placed_on_their_words(pieces):
    text = " ".join(pieces)

    assert [text[start:end] for start, end in place_strategies(text, PARTS)] == pieces


@pytest.mark.parametrize(
    "text",
    [
        "Got it. I loved the tense bank scene. You should try Heat.",
        "Try Heat for the tense bank scene I loved.",
        "Hello. Nice weather. Lovely day.",
    ],
    ids=["reordered", "merged", "unrelated"],
)
def test_doubtful_strategies_are_not_placed(text):
    assert place_strategies(text, PARTS) == []


FRAGMENTS = [
    "Heat",
    "It",
    "Mr.",
    "I",
    "The",
    "loved",
    "not",
    "by",
    "'s",
    "1999",
    "É",
    "A.",
    "horror",
    "&",
    "_",
]
ANY_TEXT = st.lists(
    st.sampled_from([*FRAGMENTS, *' "*.,?!\n-—(']) | st.text(max_size=3), max_size=14
).flatmap(lambda pieces: st.sampled_from(["".join(pieces), " ".join(pieces)]))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(ANY_TEXT)
def test_no_text_passes_without_its_title(text):
    fault = code_fault(text, PITCH)

    assert fault is not None or "heat" in "".join(filter(str.isalpha, text.casefold()))


@settings(derandomize=True, deadline=None)
@given(ANY_TEXT, st.lists(ANY_TEXT, max_size=4))
def test_spans_are_in_order_and_within_the_text(text, parts):
    spans = place_strategies(text, parts)

    edges = [0, *(edge for span in spans for edge in span), len(text)]
    assert len(spans) in (0, len(parts))
    assert edges == sorted(edges)


@settings(derandomize=True, deadline=None)
@given(st.lists(ANY_TEXT.map(str.strip).filter(bool), min_size=1, max_size=4))
def test_parts_said_word_for_word_are_all_placed(parts):
    text = " ".join(parts)

    assert [text[start:end] for start, end in place_strategies(text, parts)] == parts


@pytest.mark.parametrize(
    ("said", "value"), [("mysteries", "Mystery"), ("comedies", "Comedy"), ("dramas", "Drama")]
)
def test_a_value_is_found_in_its_plural(said, value):
    assert find_value(f"I like {said}.", value) == (7, 7 + len(said))
