"""Talk about films that have a plot."""

import re
from itertools import pairwise

from generator import generate

PLOTS = {
    "zombies": "a town is overrun by zombies on the night of its yearly fair.",
    "a kidnapping": "a child is kidnapped from a train that is stuck in the snow.",
    "time travel": "a clerk is sent back in time to mend a mistake in the books.",
}


def talk(folder, columns, rows, count):
    (folder / "films.csv").write_text("\n".join([f"item_id,title,{columns}", *rows]))
    settings = [
        f"catalog.items='{folder / 'films.csv'}'",
        "catalog.noun=movie",
        "personas.mean.agreeableness=0.3",
    ]
    places = {"run_dir": folder / "run", "index_dir": folder / "index"}
    return generate("catalog=table", *settings, llm="notes", num_dialogues=count, **places).dialogues()


def test_a_story_is_refused_for_its_own_subject_which_is_then_avoided(tmp_path):
    plots = {f"f{number}": list(PLOTS.values())[number % 3] for number in range(30)}
    rows = [
        f"{key},Harbor {key.upper()},{('Drama', 'Comedy')[n % 2]},In {1900 + n} {plot}"
        for n, (key, plot) in enumerate(plots.items())
    ]

    refusals = 0
    for dialogue in talk(tmp_path, "genres,plot", rows, 30):
        refused = set()
        for turn in dialogue.turns:
            assert len(refused) > 1 or refused.isdisjoint(plots[i.item_id] for i in turn.offers)
            if turn.role == "user" and (said := re.search(f"about ({'|'.join(PLOTS)})", turn.text)):
                assert [plots[item.item_id] for item in turn.items] == [PLOTS[said[1]]]
                refused.add(PLOTS[said[1]])
                refusals += 1
    assert refusals >= 3


def test_a_plot_that_turns_in_its_second_sentence_is_told_whole(tmp_path):
    plot = "A guard of {0} leads a quiet life by the sea. But after {0} days a child knocks at his door."
    rows = [f"f{n},Harbor F{n},{plot.format(30 + n)}" for n in range(8)]

    told = [turn.text for dialogue in talk(tmp_path, "plot", rows, 6) for turn in dialogue.turns]

    assert {"a child knocks" in text for text in told if "quiet life" in text} == {True}


def test_nobody_asks_about_a_film_of_a_kind_that_they_have_just_ruled_out(tmp_path):
    plots = {
        "Horror": "A demon haunts house {} and terrifies the family who live in it.",
        "Romance": "Two strangers fall in love and marry on day {} of a long holiday.",
        "Western": "A cowboy rides into frontier town {} to face a gang of outlaws.",
        "Sport": "A boxer trains for {} days to win the championship of the world.",
    }
    kinds = {f"f{number}": list(plots)[number % 4] for number in range(24)}
    rows = [
        f"{key},Harbor {key.upper()},{('Drama', 'Comedy')[n % 8 < 4]}|{kind},{plots[kind].format(n)}"
        for n, (key, kind) in enumerate(kinds.items())
    ]

    guesses = 0
    for dialogue in talk(tmp_path, "genres,plot", rows, 30):
        for before, turn in pairwise(dialogue.turns):
            disliked = {each.value for each in turn.preferences if each.stance == "negative"}
            if turn.act == "inquire":
                assert disliked.isdisjoint(kinds[item.item_id] for item in before.offers)
            guesses += turn.act == "reject" and "That sounds like" in turn.text
    assert guesses
