"""Where rectalk keeps what only saves time."""

import os
from pathlib import Path

from platformdirs import user_cache_path

VARIABLE = "RECTALK_CACHE"


def cache_folder(name: str) -> Path | None:
    """None if the user has turned the cache off. The folder may not exist yet."""
    given = os.environ.get(VARIABLE, "")
    if given.casefold() == "off":
        return None
    return (Path(given).expanduser() if given else user_cache_path("rectalk")) / name
