"""Short names for contents."""

import hashlib
import json
from pathlib import Path

SAMPLES, SAMPLE_BYTES = 256, 4096


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


def model_fingerprint(name: str) -> str | dict[str, str]:
    """A hub model goes by its name, and a folder by samples of its weights, since they can be huge."""
    folder = Path(name).expanduser()
    if not (weights := sorted(folder.glob("*.safetensors"))):
        return name
    content = hashlib.sha256()
    for path in [*weights, *folder.glob("chat_template.jinja")]:
        size = path.stat().st_size
        with path.open("rb") as file:
            for start in range(0, size, max(SAMPLE_BYTES, size // SAMPLES)):
                file.seek(start)
                content.update(file.read(SAMPLE_BYTES))
    return {"weights": content.hexdigest()[:12]}
