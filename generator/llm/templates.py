"""The files that decide the wording. A user's folder overrides any of them by name."""

from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import SandboxedEnvironment

from generator.errors import InputError

SHIPPED = Path(__file__).parent.parent / "templates"


class _Compiled(jinja2.BytecodeCache):
    """Compiling was half of a job's start. Jinja drops the code of a file whose text has changed."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Templates:
    def __init__(self, folder: Path | None = None, shipped: Path = SHIPPED) -> None:
        self._paths = {path.name: path for path in sorted(shipped.iterdir()) if path.is_file()}
        if folder is not None:
            own = {name: folder / name for name in self._paths if (folder / name).is_file()}
            if not own:
                raise InputError(
                    f"templates={folder} holds none of {', '.join(self._paths)}.",
                    f"Copy the files that you want to change from {shipped}.",
                )
            self._paths |= own
        self._environment = SandboxedEnvironment(
            loader=jinja2.FileSystemLoader([shipped] if folder is None else [folder, shipped], "utf-8-sig"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        for name, path in self._paths.items():
            if path.suffix == ".j2":
                try:
                    self._environment.get_template(name)
                except (jinja2.TemplateError, UnicodeDecodeError) as error:
                    raise InputError(f"Cannot read {path}: {error}", "Correct the template.") from error

    def path(self, name: str) -> Path:
        return self._paths[name]

    def render(self, name: str, /, **values: object) -> str:
        """Fill a prompt. Values are inserted as they are and never read as template code."""
        try:
            return self._environment.get_template(name).render(values).strip()
        except jinja2.TemplateError as error:
            raise InputError(
                f"Cannot fill {self._paths[name]}: {error}", f"It may use {', '.join(values)}."
            ) from error
