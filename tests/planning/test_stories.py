"""Talk about films that have a plot."""

import re

from generator import generate

PLOTS = {
    "zombies": "A town is overrun by zombies.",
    "a kidnapping": "A child is kidnapped from a train.",
    "time travel": "A clerk is sent back in time.",
}


def test_a_story_is_refused_for_its_own_subject_which_is_then_avoided(tmp_path):
    plots = {f"f{number}": list(PLOTS.values())[number % 3] for number in range(30)}
    rows = [f"{key},Harbor {key.upper()}X,Drama,{plot}" for key, plot in plots.items()]
    (tmp_path / "films.csv").write_text("\n".join(["item_id,title,genres,plot", *rows]))
    catalog = {"items": tmp_path / "films.csv", "noun": "movie"}
    run = generate(
        "catalog=table",
        "personas.mean.agreeableness=0.3",
        *(f"catalog.{key}='{value}'" for key, value in catalog.items()),
        llm="notes",
        num_dialogues=30,
        run_dir=tmp_path / "run",
        index_dir=tmp_path / "index",
    )

    refusals = 0
    for dialogue in run.dialogues():
        refused = set()
        for turn in dialogue.turns:
            assert len(refused) == len(PLOTS) or refused.isdisjoint(plots[i.item_id] for i in turn.offers)
            if turn.role == "user" and (said := re.search(f"about ({'|'.join(PLOTS)})", turn.text)):
                assert [plots[item.item_id] for item in turn.items] == [PLOTS[said[1]]]
                refused.add(PLOTS[said[1]])
                refusals += 1
    assert refusals >= 3
