from pathlib import Path

import pytest

from generator import RectalkError, generate, read_dialogues, sweep
from tests.fake_server import say_hello
from tests.runs.running import corpus, served_by


def test_each_job_has_its_own_folder_and_a_sweep_resumes(bare, server):
    words = [*bare, *served_by(server), "seed=1,2", "concurrency=1,2", "run_dir=out"]

    sweep(*words, num_dialogues=1)
    runs = sweep(*words, num_dialogues=2)

    assert [run.path for run in runs] == [
        Path(f"out/seed={s},concurrency={c}") for s in (1, 2) for c in (1, 2)
    ]
    dialogues = list(read_dialogues("out"))
    assert len({dialogue.id for dialogue in dialogues}) == 8
    assert len(server.requests) == sum(len(dialogue.turns) for dialogue in dialogues)
    turns = [corpus(run.path)[0].turns for run in runs]
    assert turns[0] == turns[1] != turns[2]


def test_a_failed_job_fails_the_sweep_after_the_others_have_run(bare, server):
    server.only_listed = True

    with pytest.raises(RectalkError, match=r"1 of 2 jobs failed.*llm.model=absent"):
        sweep(*bare, *served_by(server), "llm.model=absent,fake", num_dialogues=1, run_dir="out")

    assert [dialogue.writer.model for dialogue in corpus("out")] == ["fake"]


def test_a_mistake_in_the_last_job_is_found_before_the_first_is_paid_for(bare, server):
    with pytest.raises(RectalkError, match="personas=nobody"):
        sweep(*bare, *served_by(server), "personas=human,nobody")

    assert not server.requests


def test_a_swept_value_cannot_lead_out_of_the_sweep_or_publish_a_password(bare, server):
    with_password = server.url.replace("//", "//me:hunter2@")

    runs = sweep(
        *bare,
        *served_by(server),
        f"llm.base_url={with_password},{server.url}/",
        "num_dialogues=1",
        run_dir="out",
    )

    assert {run.path.parent for run in runs} == {Path("out")}
    assert "hunter2" not in str([*Path("out").rglob("*")])


def test_a_sweep_and_a_single_run_do_not_share_a_folder(bare):
    words = [*bare, "llm=notes", "num_dialogues=1"]
    generate(*words, run_dir="single")
    sweep(*words, "seed=range(1)", run_dir="swept")

    with pytest.raises(RectalkError, match="holds a single run"):
        sweep(*words, "seed=range(1)", run_dir="single")
    with pytest.raises(RectalkError, match="holds a sweep"):
        generate(*words, run_dir="swept")


def test_two_shards_give_the_dialogues_of_one_process(teas, server):
    words = [*teas, *served_by(server), "num_dialogues=5"]
    whole = generate(*words, run_dir="whole")

    shards = [generate(*words, run_dir="split", shard={"index": k, "count": 2}) for k in (1, 0)]

    assert corpus("split") == corpus(whole.path)
    assert shards[0].path == Path("split/shard-1-of-2")
    assert [dialogue.index for dialogue in corpus(shards[0].path)] == [1, 3]


def test_an_empty_shard_ends_and_only_shards_of_the_same_run_may_join_it(bare):
    words = [*bare, "llm=notes", "num_dialogues=1", "run_dir=out"]

    assert generate(*words, "shard.index=1", "shard.count=2").kept == 0

    with pytest.raises(RectalkError, match=r"shard\.count=2"):
        generate(*words, "shard.count=3")
    with pytest.raises(RectalkError, match="seed was 0"):
        generate(*words, "shard.count=2", seed=1)


def test_shards_share_the_subtopics_that_the_model_wrote(bare, server):
    server.respond = lambda body: f"1. something warm for day {body['seed']}\n{say_hello(body)}"
    words = [
        *bare,
        *served_by(server),
        "subtopics=llm",
        "subtopics.topics=1",
        "num_dialogues=2",
        "run_dir=out",
    ]

    sweep(*words, "shard.count=2", "shard.index=0,1")

    dialogues = corpus("out")
    [name] = {dialogue.subtopic.name for dialogue in dialogues}
    assert name in Path("out/subtopics.yaml").read_text(encoding="utf-8")
    assert len(server.requests) == 1 + sum(len(dialogue.turns) for dialogue in dialogues)
