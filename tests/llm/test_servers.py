import asyncio
import itertools
import json
import shutil
import ssl
import subprocess
import sys
import threading
import time
import traceback
from email.utils import formatdate
from pathlib import Path

import pytest

from generator.errors import ModelError
from generator.llm.endpoint import Endpoint
from generator.llm.gateway import open_gateway
from generator.llm.journal import Journal
from generator.llm.types import Message, Reply
from generator.progress import Progress
from tests.fake_server import Completion, Drop, FakeServer, Hang, Raw, Refusal, in_turn
from tests.llm.asking import Listener, ask, ask_all, llm, request, requests

KEY = "sk-test-0123456789abcdef"


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


def whole_story(error):
    return "".join(traceback.format_exception(error))


def test_a_request_reaches_the_server_as_it_was_given_and_is_counted():
    messages = (Message("system", "Be {brief} ${x}."), Message("user", "Café 😀"))
    with FakeServer(in_turn("Hello.")) as server:
        settings = llm(server, extra_body={"top_k": 5}, prices={"prompt": 2, "completion": 10})
        [reply], gateway = ask_all(settings, [request(messages=messages, note="private", one_line=True)])

    [body] = server.requests
    assert reply == Reply("Hello.")
    assert isinstance(body.pop("seed"), int)
    assert body == {
        "model": "fake",
        "messages": [{"role": each.role, "content": each.content} for each in messages],
        "max_tokens": 40,
        "temperature": 0.8,
        "top_k": 5,
    }
    assert "Authorization" not in server.headers[0]
    assert (gateway.usage.calls, gateway.usage.tokens) == (1, server.tokens)
    assert gateway.usage.usd == pytest.approx((2 * gateway.usage.prompt_tokens + 10 * 2) / 1e6)
    assert gateway.adaptations == []


def test_the_sampling_seed_follows_the_run_the_unit_and_the_purpose():
    batch = [request("a", "1"), request("a", "2"), request("b", "1")]
    with FakeServer() as server:
        first, again, other = (ask_all(llm(server), batch, seed=seed)[0] for seed in (1, 1, 2))

    assert first == again
    assert len({*first, *other}) == 6


def test_the_person_can_have_a_model_of_their_own():
    batch = [request(speaker="user"), request(speaker="recommender"), request(temperature=0)]
    with FakeServer() as server, FakeServer(models=["small"]) as second:
        ask_all(llm(server, user={"base_url": second.url, "model": "small", "temperature": 1.1}), batch)

    assert [(body["model"], body["temperature"]) for body in second.requests] == [("small", 1.1)]
    assert sorted(body["temperature"] for body in server.requests) == [0, 0.8]


def test_concurrency_caps_the_calls_in_flight():
    with FakeServer(latency=0.2) as server:
        ask_all(llm(server), requests(12), concurrency=4)

    assert server.most_in_flight == 4


def test_waiting_calls_go_by_priority():
    batch = [request(n, messages=(Message("user", str(n)),), priority=n) for n in (0, 2, 9, 1, 5)]
    with FakeServer() as server:
        ask_all(llm(server), batch, concurrency=1)

    assert [body["messages"][0]["content"] for body in server.requests] == list("09521")


def test_cancelled_requests_give_their_slots_back():
    async def run(server):
        async with open_gateway(llm(server), seed=0, concurrency=1, progress=Progress()) as gateway:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*map(gateway.ask, requests(3))), 0.2)
            server.respond = in_turn("Hello.")
            return await asyncio.wait_for(gateway.ask(request()), 10)

    with FakeServer(in_turn(Hang())) as server:
        assert asyncio.run(run(server)) == Reply("Hello.")


def test_opening_fails_for_a_server_that_is_not_there():
    with FakeServer() as server:
        settings = llm(server)

    with pytest.raises(ModelError, match=r"(?s)Cannot reach .*llm\.base_url"):
        ask_all(settings, [])


@pytest.mark.parametrize("lists_to_anyone", [False, True])
@pytest.mark.parametrize("key", ["", KEY])
def test_opening_fails_for_a_bad_key_and_never_shows_it(monkeypatch, key, lists_to_anyone):
    monkeypatch.setenv("MY_KEY", key)
    server = FakeServer(api_key="another", lists_to_anyone=lists_to_anyone)
    with server, pytest.raises(ModelError, match="MY_KEY") as caught:
        ask_all(llm(server, api_key_env="MY_KEY"), [])

    assert KEY not in whole_story(caught.value)
    assert server.tokens == 0


def test_the_key_is_sent_without_the_line_break_that_a_file_gave_it(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    with FakeServer(api_key=KEY) as server:
        assert ask(llm(server)).fault is None


def test_azure_is_reached_by_the_address_that_its_portal_shows(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with FakeServer(api_key=KEY) as server:
        address = server.url.replace(
            "/v1", "/openai/deployments/mini/chat/completions?api-version=2024-10-21"
        )
        assert ask(llm(server, base_url=address)).fault is None


def test_no_key_but_the_named_one_is_sent(monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(variable, KEY)
    with FakeServer() as server:
        ask(llm(server, api_key_env="UNSET_KEY"))

    assert KEY not in str(server.headers)


def test_a_password_in_the_address_is_sent_but_never_shown():
    def echo(body):
        return Refusal(
            401, f"No entry for open%40sesame, open@sesame or {server.headers[-1]['Authorization']}"
        )

    with FakeServer(echo) as server, pytest.raises(ModelError) as caught:
        ask(llm(server, base_url=server.url.replace("//", "//ali:open%40sesame@")))

    scheme, login = server.headers[0]["Authorization"].split()
    assert scheme == "Basic"
    assert "sesame" not in str(caught.value)
    assert login not in str(caught.value)


def test_opening_fails_for_an_unknown_model_and_names_the_ones_on_offer():
    with FakeServer(models=["llama"], only_listed=True) as server, pytest.raises(ModelError) as caught:
        ask_all(llm(server, model="lama"), [])

    assert "llama" in caught.value.remedy
    assert server.tokens == 0


@pytest.mark.parametrize("models", [None, ["other"], ["mine:latest"]])
def test_a_model_that_is_served_need_not_be_listed(models):
    with FakeServer(models=models) as server:
        assert ask(llm(server, model="mine")).fault is None


def test_an_address_without_its_v1_is_explained():
    with FakeServer() as server, pytest.raises(ModelError, match="/v1"):
        ask_all(llm(server, base_url=server.url.removesuffix("/v1")), [])


@pytest.mark.parametrize(
    ("refusal", "named"),
    [
        (Refusal(429, "You exceeded your quota.", code="insufficient_quota"), "billing"),
        (Refusal(429, "No more.", code="project_spend_limit_exceeded"), "billing"),
        (Refusal(402, "Pay up."), "billing"),
        (Refusal(401, "Revoked."), "OPENAI_API_KEY"),
        (Refusal(404, "The model `fake` does not exist."), "llm.model"),
        (Raw('{"error": "model \'fake\' not found"}', 404), "llm.model"),
    ],
)
def test_a_hopeless_fault_stops_every_call_at_once(refusal, named):
    with FakeServer(in_turn("Fine.", refusal)) as server, pytest.raises(ModelError) as caught:
        ask_all(llm(server), requests(50), concurrency=1)

    assert named in caught.value.remedy
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "fault",
    [
        Refusal(429, "Your credit tier has a quota of 60 requests a minute.", type="credit_limit"),
        Refusal(429, headers={"Retry-After": "soon"}),
        Refusal(429, headers={"Retry-After": "nan"}),
        Refusal(402, "Not with so much in flight.", headers={"Retry-After": "0.05"}),
        Raw('{"error": {"message": "Later.", "metadata": {"reason": "in_flight_budget_exhausted"}}}', 402),
        Refusal(500),
        Raw("<html>Bad gateway</html>", 502, "text/html"),
        Raw('{"choices": [{"mess'),
        Raw('{"choices": []}'),
        Raw('{"error": {"code": 503, "message": "Upstream is busy."}}'),
        Drop(),
        Hang(),
    ],
    ids=repr,
)
def test_a_passing_fault_is_retried_with_the_same_request(fault):
    with FakeServer(in_turn(fault, "Hello.")) as server:
        reply = ask(llm(server, timeout=0.5 if fault == Hang() else 30))

    assert reply == Reply("Hello.")
    assert server.requests[0] == server.requests[1]


@pytest.mark.parametrize(
    "header",
    [
        lambda: {"Retry-After": "0.6"},
        lambda: {"retry-after-ms": "600"},
        lambda: {"Retry-After": formatdate(time.time() + 1.7, usegmt=True)},
    ],
    ids=["seconds", "milliseconds", "date"],
)
def test_retry_after_pauses_every_request(header):
    def respond(body):
        return Refusal(429, headers=header()) if len(server.requests) == 1 else "Hello."

    with FakeServer(respond) as server:
        ask_all(llm(server), requests(2), concurrency=1)

    assert min(server.arrivals[1:]) - server.arrivals[0] >= 0.6


def test_an_unstated_rate_limit_is_found():
    with FakeServer(rate_limit=50) as server:
        replies, _ = ask_all(llm(server, patience=30), requests(140), concurrency=8)

    assert not any(reply.fault for reply in replies)
    assert 0 < server.rate_limited <= 0.25 * server.served


def test_a_lasting_failure_stops_the_run_after_one_layer_of_retries():
    with FakeServer(in_turn(Refusal(503, "Down."))) as server, pytest.raises(ModelError, match="503: Down"):
        ask(llm(server, patience=0.8))

    # No wait is shorter than a sixteenth of the patience.
    assert 3 <= len(server.requests) <= 19


def test_a_few_errors_do_not_kill_a_good_run():
    calls = itertools.count()
    faults = itertools.cycle([Refusal(500), Drop(), Refusal(503)])
    with FakeServer(lambda body: next(faults) if next(calls) % 10 == 0 else "Hello.") as server:
        replies, _ = ask_all(llm(server), requests(512), concurrency=32)

    assert replies == [Reply("Hello.")] * 512


def test_a_run_outlives_a_restart_of_its_server():
    replies = []
    with FakeServer(latency=30) as server:
        settings = llm(server, patience=8)
        run = threading.Thread(target=lambda: replies.extend(ask_all(settings, requests(4))[0]))
        run.start()
        while server.in_flight < 4 and run.is_alive():
            time.sleep(0.01)
    time.sleep(0.4)
    with FakeServer(in_turn("Back."), port=server.port):
        run.join()

    assert replies == [Reply("Back.")] * 4


@pytest.mark.parametrize(
    ("refusal", "fault"),
    [
        (Refusal(400, "'max_tokens' is too large for a context of 512."), "failed"),
        (Refusal(400, "Blocked.", code="content_filter"), "filtered"),
        (Refusal(500), "failed"),
    ],
)
def test_one_request_that_the_server_will_not_take_costs_only_itself(refusal, fault):
    with FakeServer(lambda body: refusal if body["max_tokens"] == 99 else "Hello.", latency=0.02) as server:
        replies, _ = ask_all(llm(server), [request(max_tokens=99, priority=1), *requests(80)], concurrency=2)

    assert replies == [Reply("", fault), *[Reply("Hello.")] * 80]


def test_many_requests_that_fail_while_others_are_served_do_not_stop_the_run(monkeypatch):
    monkeypatch.setattr(Endpoint, "_backoff", lambda *_: 0.01)
    with FakeServer(lambda body: Refusal(500) if body["max_tokens"] == 99 else "Hello.") as server:
        replies, _ = ask_all(llm(server, patience=20), [*requests(25, max_tokens=99), *requests(40)])

    assert replies == [Reply("", "failed")] * 25 + [Reply("Hello.")] * 40


def test_a_resumed_run_can_give_up_its_first_request(tmp_path):
    with FakeServer(in_turn("Hello.", Refusal(400, "Too long for the context."))) as server:
        ask(llm(server), journal=Journal(tmp_path / "journal"))
        resumed = Journal(tmp_path / "journal", finished=lambda unit: unit == "0")

        assert ask(llm(server), request("1"), journal=resumed) == Reply("", "failed")


def test_the_last_request_of_a_run_can_be_given_up_too():
    with FakeServer(lambda body: Refusal(500) if body["max_tokens"] == 99 else "Hello.") as server:
        assert ask(llm(server, patience=1.6), request(max_tokens=99)) == Reply("", "failed")


def test_a_server_that_takes_no_request_stops_the_run_in_its_own_words():
    with (
        FakeServer(in_turn(Refusal(400, "No top_k here."))) as server,
        pytest.raises(ModelError, match="top_k"),
    ):
        ask_all(llm(server), requests(200))

    assert len(server.requests) < 60


@pytest.mark.parametrize("name", ["temperature", "seed", "max_tokens"])
def test_a_refused_parameter_is_changed_once(name):
    listener = Listener()
    refusal = Refusal(400, f"Unsupported parameter: '{name}'.", param=name)
    with FakeServer(lambda body: refusal if name in body else "Hello.") as server:
        replies, gateway = ask_all(llm(server), requests(30), concurrency=4, progress=listener)

    assert replies == [Reply("Hello.")] * 30
    assert sum(name in body for body in server.requests) <= 4
    assert all(body.get("max_tokens", body.get("max_completion_tokens")) == 40 for body in server.requests)
    [adaptation] = gateway.adaptations
    assert name in adaptation
    assert listener.said == [adaptation]


def test_a_server_that_refuses_both_length_keys_is_not_asked_for_ever():
    refusal = Refusal(400, "Neither max_tokens nor max_completion_tokens is supported.")
    with FakeServer(in_turn(refusal)) as server, pytest.raises(ModelError):
        ask(llm(server))

    assert len(server.requests) == 2


def test_a_length_key_that_the_server_ignores_is_changed():
    with FakeServer(
        lambda body: Completion("Hello.", completion_tokens=body.get("max_tokens", 500))
    ) as server:
        settings = llm(server, max_tokens_key="max_completion_tokens")
        _, gateway = ask_all(settings, requests(3), one_by_one=True)

    assert ["max_tokens" in body for body in server.requests] == [False, True, True]
    assert len(gateway.adaptations) == 1


@pytest.mark.parametrize(
    ("takes_system", "refusal"),
    [
        (True, Refusal(400, "Conversation roles must alternate user/assistant/user/assistant/...")),
        (False, Refusal(500, "Conversation roles must alternate user/assistant/user/assistant/...")),
        (False, Refusal(400, "System role not supported")),
    ],
)
def test_a_strict_chat_template_gets_every_turn_in_an_order_that_it_takes(takes_system, refusal):
    def respond(body):
        roles = "".join(message["role"][0] for message in body["messages"])
        roles = roles.removeprefix("s") if takes_system else roles
        return (
            " ".join(each["content"] for each in body["messages"]) if roles in ("uau", "uauau") else refusal
        )

    roles = ("system", "assistant", "user", "user")
    messages = tuple(Message(role, f"line{n}") for n, role in enumerate(roles))
    with FakeServer(respond) as server:
        replies, _ = ask_all(llm(server), requests(5, messages=messages), one_by_one=True)

    for reply in replies:
        assert [word for word in reply.text.split() if "line" in word] == [f"line{n}" for n in range(4)]
    assert len(server.requests) <= 7
    assert (server.requests[-1]["messages"][0]["role"] == "system") == takes_system


def test_a_server_that_queues_calls_past_the_time_out_gets_fewer_at_once():
    queued = []
    with FakeServer(lambda body: queued.append(server.in_flight) or "Hi.", slots=1, latency=0.03) as server:
        replies, gateway = ask_all(llm(server, timeout=0.5, patience=8), requests(70), concurrency=40)

    assert not any(reply.fault for reply in replies)
    assert min(queued[-45:-20]) <= 12
    assert "fewer are kept in flight" in gateway.adaptations[0]


def routed(message, **fields):
    """A provider's error, as OpenRouter passes it on."""
    raw = json.dumps({"error": {"message": message, **fields}})
    return Raw(json.dumps({"error": {"message": "Provider returned error", "metadata": {"raw": raw}}}), 400)


def test_the_error_behind_a_router_is_adapted_to_or_named():
    with FakeServer(lambda body: routed("Not here.", param="seed") if "seed" in body else "Hi.") as server:
        assert ask(llm(server)) == Reply("Hi.")
        server.respond = in_turn(routed("No top_k here."))
        with pytest.raises(ModelError, match="Provider returned error: No top_k here"):
            ask(llm(server))


def test_a_request_too_large_for_the_rate_limit_is_not_waited_for():
    refusal = Refusal(429, "Request too large: Limit 30, Requested 90.", headers={"Retry-After": "60"})
    with FakeServer(in_turn(refusal)) as server, pytest.raises(ModelError, match="Waiting cannot help"):
        ask(llm(server))

    assert len(server.requests) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_low_limit_on_open_files_is_raised_or_else_lowers_the_concurrency():
    script = """
import resource, sys
from tests.llm.asking import ask_all, llm, requests
for hard in (400, 128):
    resource.setrlimit(resource.RLIMIT_NOFILE, (128, hard))
    settings = llm(kind="openai", base_url=sys.argv[1], model="fake")
    replies, gateway = ask_all(settings, requests(150), concurrency=150)
    print(sum(not reply.fault for reply in replies), gateway.adaptations)
"""
    with FakeServer(latency=0.3) as server:
        command = [sys.executable, "-c", script, server.url]
        done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])

    raised, lowered = done.stdout.splitlines()
    assert raised == "150 []"
    assert lowered.startswith("150 ") and "ulimit -n" in lowered


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("openssl"), reason="needs Linux and openssl")
def test_https_is_verified_with_certificates_that_are_read_once(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    more = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), *more], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    reads, read = [], ssl.SSLContext.set_default_verify_paths

    with FakeServer(tls=tls, latency=0.2) as server:
        with pytest.raises(ModelError, match="certificate"):
            ask(llm(server))
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda self: reads.append(read(self)))
        ask_all(llm(server), requests(8))

    assert server.most_in_flight > 1
    assert len(reads) == 1
