"""Starting Ray on this machine, or joining a cluster."""

import logging
import os
import socket
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from unittest import mock
from urllib.parse import urlsplit

from generator.errors import InputError, RunError
from generator.runs.settings import RaySettings

CONNECT_SECONDS = 5
# Only short messages pass between the processes. Ray would otherwise claim a third of the memory.
OBJECT_STORE_BYTES = 200_000_000


def require_ray(settings: RaySettings) -> None:
    """The checks that take no time. Ray itself retries a wrong address for minutes."""
    if find_spec("ray") is None:
        raise InputError("engine=ray needs Ray, which is not installed.", "Run: pip install 'ray>=2.50,<3'")
    if settings.address not in (None, "auto"):
        head = urlsplit(f"//{settings.address}")
        try:
            socket.create_connection((head.hostname, head.port or 0), CONNECT_SECONDS).close()
        except (OSError, ValueError) as error:
            raise RunError(
                f"Cannot reach a Ray cluster at {settings.address}: {error}",
                "Check ray.address, or leave it out to start Ray on this machine.",
            ) from None


@contextmanager
def connected(settings: RaySettings) -> Iterator[None]:
    """A caller's own connection to Ray is used as it is, and left open."""
    import ray

    if ray.is_initialized():
        yield
        return
    quiet = {"logging_level": logging.ERROR, "log_to_driver": False}
    try:
        try:
            with (
                mock.patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0"),
                warnings.catch_warnings(action="ignore"),
            ):
                if settings.address:
                    ray.init(settings.address, **quiet)  # type: ignore[arg-type]
                else:
                    with _private_instance():
                        ray.init(
                            "local",
                            num_cpus=settings.workers * settings.cpus,
                            object_store_memory=OBJECT_STORE_BYTES,
                            include_dashboard=False,
                            **quiet,  # type: ignore[arg-type]
                        )
        except Exception as error:  # Ray's errors share no base class.
            raise RunError(
                f"Ray will not start: {str(error).strip()[:500]}",
                "Check ray.address. A cluster needs the same versions of Python and Ray as this machine.",
            ) from error
        yield
    finally:
        ray.shutdown()


@contextmanager
def _private_instance() -> Iterator[None]:
    """Keep a new instance off the network. Ray has no public setting for either part."""
    from ray._private import node, ray_constants

    with (
        # The mode that Ray uses on laptops, in which every process listens on loopback alone.
        mock.patch.dict(os.environ, {ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0"}),
        mock.patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        # With no dashboard this process only gathers usage statistics. Even when those are off,
        # it asks the cloud providers' metadata services where it is running.
        mock.patch.object(node.Node, "start_api_server"),
    ):
        yield
