import ipaddress
from contextlib import suppress

import pytest

from generator import RectalkError, generate
from generator.runs.cluster import connected
from generator.runs.settings import RaySettings
from tests.runs.running import Command, at_call, corpus, served_by

ray = pytest.importorskip("ray", reason="needs the ray extra")
psutil = pytest.importorskip("psutil")


def descendants():
    """Each with its command line. Processes come and go while Ray runs."""
    found = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found[process] = " ".join(process.cmdline())
    return found


def test_a_local_instance_is_private_survives_a_killed_worker_and_writes_the_same(bare, server):
    words = [*bare, *served_by(server), "num_dialogues=6", "concurrency=3"]
    alone = generate(*words, run_dir="alone")
    seen, listening = {}, set()

    def look_and_kill():
        seen.update(descendants())
        for process in [psutil.Process(), *seen]:
            with suppress(psutil.Error):
                listening.update(
                    each.laddr.ip for each in process.net_connections() if each.status == "LISTEN"
                )
        next(process for process, name in seen.items() if name.startswith("ray::Worker")).kill()

    server.respond, server.latency = at_call(alone.calls // 3, look_and_kill), 0.02

    run = generate(*words, run_dir="spread", engine="ray", ray={"workers": 2})

    assert corpus(run.path) == corpus(alone.path)
    assert len(server.requests) == 2 * alone.calls
    assert server.most_in_flight == 3
    assert listening
    assert all(ipaddress.ip_address(ip.removeprefix("::ffff:")).is_loopback for ip in listening)
    # That is the process that would report usage, and ask the cloud where it is.
    assert not any("dashboard.py" in name for name in seen.values())
    assert not ray.is_initialized()


def test_a_cluster_is_joined_by_address_and_keeps_the_budget(bare, server, tmp_path):
    words = [*bare, *served_by(server), "engine=ray", "ray.workers=1", f"run_dir='{tmp_path / 'run'}'"]

    with connected(RaySettings(address=None, workers=1, cpus=1, gpus=0)):
        with pytest.raises(RectalkError, match="room for 1 workers"):
            generate(*words, "ray.workers=2")
        address = ray.get_runtime_context().gcs_address
        command = Command(
            tmp_path / "log",
            *["generate", *words, f"ray.address={address}", "budget.tokens=12000"],
            # This cluster is on loopback, so the driver must not look for the machine's outer address.
            environment={"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"},
        )
        code, printed = command.run()

    assert code == 1
    assert "budget is reached" in printed
    assert 6000 < server.tokens <= 12_000
