"""The wordings are model-written."""

import pytest

from generator.catalog.domain import Fact
from generator.catalog.facets import Facet
from generator.planning.moves import Move, Part
from generator.retrieval.settings import IndexSettings
from generator.retrieval.types import Passage
from generator.writing.checks.fidelity import Fidelity
from generator.writing.notes import Note

SMOKY = Facet("flavour", "smoky")
PASSAGE = Passage(
    review_id="1", item_id="1", user_id=None, polarity="positive", text="It stays sweet through five steeps."
)
ASK = (
    "recommender",
    (Part("ack", "acknowledgment"), "Got it."),
    (Part("ask.facet", "opinion_inquiry", facet=SMOKY), "Do you like smoky teas?"),
)
SELL = (
    "recommender",
    (Part("fact", "credibility", fact=Fact("origin", ("Taiwan",))), "It comes from Taiwan."),
    (Part("opinion", "personal_opinion", passage=PASSAGE), PASSAGE.text),
)
URGE = ("recommender", (Part("pitch.urge", "encouragement"), "Give Dong Ding a try."))
DECADE = ("user", (Part("like", facet=Facet("year", "1990s")), "I also like teas from the 1990s."))
WANT = ("user", (Part("want", facet=SMOKY), "I'm looking for smoky teas for tonight."))
THANKS = ("user", (Part("thanks"), "Thanks for the tip!"))


def fault(brief, plan, text):
    role, *pairs = plan
    parts, words = zip(*pairs, strict=True)
    return Fidelity(brief, IndexSettings().encoder).check(text, Move(role, "chat", parts), Note(words, words))


@pytest.mark.parametrize("brief", ["note", "open"])
@pytest.mark.parametrize(
    ("plan", "text"),
    [
        (ASK, "Ah, okay. Are smoky ones your thing?"),
        (ASK, "Right, and how do you feel about something smoky?"),
        (SELL, "That one's from Taiwan, and you can brew it five times and it's still sweet."),
        (URGE, "How about giving Dong Ding a go?"),
        (DECADE, "I'm into stuff from the 90s too."),
        (WANT, "Got any smoky tea I could have this evening?"),
    ],
)
def test_good_prose_passes(brief, plan, text):
    assert fault(brief, plan, text) is None


@pytest.mark.parametrize("brief", ["note", "open"])
@pytest.mark.parametrize(
    ("plan", "text", "remedy"),
    [
        (ASK, "Okay. I really like smoky teas.", "Ask your question"),
        (ASK, "Okay. Do you like floral teas?", 'Mention "smoky"'),
        (ASK, "Do you like smoky teas?", "left this out: Got it"),
        (SELL, "It stays sweet through five steeps.", 'Mention "Taiwan"'),
        (SELL, "That one is grown in Taiwan.", "left this out: It stays sweet"),
        (SELL, "It's from Taiwan and stays sweet for five steeps. Do you want to try it?", "Ask no question"),
        (URGE, "Have you ever tried Dong Ding?", "do not ask whether"),
    ],
)
def test_a_dropped_or_added_part_is_refused(brief, plan, text, remedy):
    assert remedy in fault(brief, plan, text).detail


@pytest.mark.parametrize(
    ("plan", "text", "remedy"),
    [
        (WANT, "So you need smoky teas for tonight.", "Speak of yourself"),
        (THANKS, "You're welcome! Thanks for the tip.", "gives thanks"),
        (WANT, "I want smoky teas for tonight. My brother has just moved to another city.", "Leave out"),
        (URGE, "Give Dong Ding a go, you Idiot.", 'Leave out "idiot"'),
    ],
)
def test_a_rewording_may_not_answer_its_note_or_add_to_it(plan, text, remedy):
    assert remedy in fault("note", plan, text).detail


def test_a_coarse_word_of_the_note_may_stay():
    plan = ("recommender", (Part("pitch.urge", "encouragement"), "Give Naked Monk a try."))

    assert fault("note", plan, "You should try Naked Monk.") is None


def test_praise_does_not_stand_in_for_a_description_nor_a_reply_for_thanks():
    gist = "A silent film star falls for a young dancer as Hollywood turns to sound."
    about = ("recommender", (Part("gist", "credibility", fact=Fact("description", (gist,))), gist))

    assert fault("note", about, "It's about a star of silent movies who loves a dancer.") is None
    assert (
        "left this out" in fault("note", about, "The movie is a great tribute to movies and actors.").detail
    )
    assert "gives thanks" in fault("note", THANKS, "No problem at all for the tip.").detail
    assert "gives thanks" in fault("note", THANKS, "No problem!").detail


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Are there any teas you can't stand?", True),
        ("Do you have a favorite kind of tea?", False),
        ("What do you not like about it?", False),
    ],
)
def test_a_question_about_dislikes_stays_one(text, passes):
    ask = ("recommender", (Part("ask.avoid", "opinion_inquiry"), "Is there any kind of tea you don't like?"))

    assert (fault("note", ask, text) is None) == passes
