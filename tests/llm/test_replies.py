import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import ModelError
from generator.llm import questions, types
from generator.llm.access import Access
from generator.llm.journal import Journal
from generator.llm.replies import read_reply
from generator.llm.types import Reply
from generator.progress import Progress
from tests.fake_server import Completion, FakeServer, Refusal, in_turn
from tests.llm.asking import ask, ask_all, llm, requests


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        ("  Hi\nthere \n", "Hi\nthere"),
        ("<think>a</think>Hi", "Hi"),
        ("a</think>\n\nHi", "Hi"),
        ("<think>a</think>b</think>Hi", "Hi"),
        ("[THINK]a[/THINK]Hi", "Hi"),
        ("analysisWe need to greet.assistantfinalHello!", "Hello!"),
        (
            "<|channel|>analysis<|message|>a<|end|><|start|>assistant<|channel|>final<|message|>Hi<|return|>",
            "Hi",
        ),
        ("<|channel>thought\na<channel|>Hi<turn|>", "Hi"),
        ("Hi<|eot_id|>", "Hi"),
        ("Hi ###STOP###", "Hi"),
        ("<|start_header_id|>assistant<|end_header_id|>\n\nHi", "Hi"),
        (Completion("Hi<|im_end|>\n<|im_start|>user\nAnd then", "length"), "Hi"),
        ("Try <|begin_of_box|>Up<|end_of_box|> tonight.", "Try Up tonight."),
        ("analysis is not my thing, finally", "analysis is not my thing, finally"),
        ("I think so <3", "I think so <3"),
        ("Hi \ud83d😀\x00", "Hi 😀"),
        (Completion("Hi", message={"reasoning": "a"}), "Hi"),
        (Completion([{"type": "thinking", "thinking": "a"}, {"type": "text", "text": "Hi"}]), "Hi"),
        (Completion("Hi", finish_reason=None), "Hi"),
    ],
    ids=ascii,
)
def test_only_the_spoken_text_is_kept(sent, text):
    with FakeServer(in_turn(sent)) as server:
        assert ask(llm(server)) == Reply(text)


@pytest.mark.parametrize(
    ("sent", "fault"),
    [
        (" \n", "empty"),
        (Completion(None), "empty"),
        ("<think>a</think>", "empty"),
        ("<think>a", "reasoning"),
        ("Hi <think>a", "reasoning"),
        ("analysisWe need to greet.", "reasoning"),
        ("<|channel|>analysis<|message|>a<|end|>", "reasoning"),
        ("<|channel>thought\na", "reasoning"),
        ("<|eot_id|>", "empty"),
        (Completion("Half a", "length"), "cut_off"),
        (Completion("Half a", "abort"), "cut_off"),
        (Completion("Half a", "content_filter"), "filtered"),
        (Completion(None, message={"refusal": "No."}), "filtered"),
    ],
    ids=ascii,
)
def test_a_broken_reply_is_marked_and_charged(sent, fault):
    with FakeServer(in_turn(sent)) as server:
        [reply], gateway = ask_all(llm(server), requests(1))

    assert reply.fault == fault
    assert gateway.usage.tokens == server.tokens > 0


@pytest.mark.parametrize(
    "starved",
    [
        Completion(None, "length", 40),
        Completion("<think>Let me", "length", 40),
        Completion("Half a", "length", 40, message={"reasoning_content": "Let me see."}),
        Completion("Half a", "length", 2, unseen_tokens=38),
        Completion("analysisWe need", "length", 40),
        Refusal(400, "Could not finish the message because max_tokens or model output limit was reached."),
    ],
    ids=["blank", "open tag", "cut short", "only in the total", "bare channel", "refused"],
)
def test_the_cap_rises_for_good_when_reasoning_needs_the_room(starved):
    answer = Completion("Hello.", completion_tokens=2000)
    with FakeServer(lambda body: answer if body["max_tokens"] > 2000 else starved) as server:
        replies, gateway = ask_all(llm(server), requests(3), one_by_one=True)

    assert replies == [Reply("Hello.")] * 3
    assert len(server.requests) == 2 + 3
    assert gateway.usage.tokens >= server.tokens
    assert any("raised" in adaptation for adaptation in gateway.adaptations)


def think_without_a_tag(body):
    """The chat template opened the thought, so only its end is marked."""
    if body["max_tokens"] < 2000:
        return Completion("Okay, so it supports that? Or", "length", body["max_tokens"])
    return Completion("Okay, so it supports that? No.</think>Neither.", completion_tokens=1900)


def test_cut_offs_in_a_row_get_more_room_which_one_request_finds():
    with FakeServer(think_without_a_tag) as server:
        replies, gateway = ask_all(llm(server), requests(20))

    assert replies.count(Reply("Neither.")) == 18
    assert sum(body["max_tokens"] == 40 + 1024 for body in server.requests) == 1
    assert any("raised by 4,096" in adaptation for adaptation in gateway.adaptations)


@pytest.mark.parametrize(
    ("refusal", "remedy"),
    [
        (Refusal(400, "A limit of 4096."), "longer context"),
        (Refusal(429, "Request too large: 4096."), "Waiting cannot help"),
    ],
)
def test_a_server_with_no_room_for_unseen_reasoning_is_named_within_a_few_calls(refusal, remedy):
    server = FakeServer(lambda body: refusal if body["max_tokens"] > 4000 else think_without_a_tag(body))
    with server, pytest.raises(ModelError, match=f"(?s)4096.*{remedy}"):
        ask_all(llm(server), requests(50), one_by_one=True)

    assert [body["max_tokens"] for body in server.requests] == [40, 40, 40, 1064, 4136]


def test_a_judge_that_runs_on_is_still_heard_where_there_is_no_more_room():
    refusal, verdict = Refusal(400, "A limit of 512."), Completion("Yes, since", "length")
    with FakeServer(lambda body: refusal if body["max_tokens"] > 40 else verdict) as server:
        replies, gateway = ask_all(llm(server), requests(30, speaker="judge"))

    assert replies == [Reply("Yes, since", "cut_off")] * 30
    assert "A limit of 512." in gateway.adaptations[0]


def test_a_model_that_only_rambles_gets_more_room_once():
    with FakeServer(in_turn(Completion("And then and", "length"))) as server:
        replies, gateway = ask_all(llm(server), requests(20))

    assert {reply.fault for reply in replies} == {"cut_off"}
    assert sum(body["max_tokens"] > 40 for body in server.requests) == 3
    assert "does not help" in gateway.adaptations[0]


@pytest.mark.parametrize(
    ("cut_off", "answer"),
    [
        ("Okay, so it supports", ""),
        ("1.  **Analyze the Request:** a mark", ""),
        ("1. Read the text", ""),
        ("1\nIt is", "1"),
        ("4. It is", "4."),
        ("The text supports it, or", "The"),
        ("Neither, since it", "Neither,"),
    ],
)
def test_no_verdict_is_taken_from_the_middle_of_a_thought(tmp_path, cut_off, answer):
    access = Access(Journal(tmp_path / "journal"), None, 0, 1, Progress())
    with FakeServer(in_turn(Completion(cut_off, "length"))) as server:
        assert questions.ask_all(access, llm(server), ["Does it?"]) == [answer]


def test_one_blank_reply_does_not_raise_the_cap_for_the_rest():
    with FakeServer(in_turn(Completion("", "length"), "Hello.")) as server:
        replies, gateway = ask_all(llm(server, reasoning_tokens=10), requests(2), one_by_one=True)

    assert replies == [Reply("Hello.")] * 2
    assert server.requests[-1]["max_tokens"] == 50
    assert gateway.adaptations == []


def test_a_model_that_never_stops_reasoning_stops_the_run():
    blank = Completion("", "length")
    with FakeServer(in_turn(blank)) as server, pytest.raises(ModelError, match=r"llm\.reasoning_tokens"):
        ask(llm(server))


def test_the_setting_is_named_when_the_raised_cap_does_not_fit_the_context():
    answers = in_turn(Completion("", "length"), Refusal(400, "The context holds only 512 tokens."))
    with FakeServer(answers) as server, pytest.raises(ModelError, match=r"llm\.reasoning_tokens"):
        ask(llm(server))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            ["<think>", "</think>", "<thi", "nk>", "\ud83d", "😀", "Hi", " ", "<|eot_id|>", "<|pad|>", "\x00"]
        )
    )
)
def test_a_usable_reply_is_never_blank_reasoning_or_unwritable(pieces):
    reply = read_reply(types.Completion("".join(pieces)))

    if reply.fault is None:
        assert reply.text.strip().encode()
        assert "<think>" not in reply.text
        assert "</think>" not in reply.text
        assert "<|" not in reply.text
