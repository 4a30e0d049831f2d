"""What a failed call means, whichever provider made it."""

import json
import math
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any, Literal

Diagnosis = Literal[
    "bad_key",
    "no_credit",
    "unknown_model",
    "wrong_address",
    "rate_limit",
    "too_large",
    "filtered",
    "refused",
    "passing",
]

_NO_CREDIT = {
    *("insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached", "billing_not_active"),
    *("organization_spend_limit_exceeded", "project_spend_limit_exceeded"),
    *("organization_usage_limit_exceeded", "enforced_spend_limit_reached"),
}
_FILTERED = {"content_filter", "content_policy_violation", "invalid_prompt"}
_UNKNOWN_MODEL = re.compile(
    r"model\b.{0,200}(not found|does not exist)|(unknown|invalid|not a valid|no such) model", re.I
)


@dataclass(eq=False)
class CallFailed(Exception):
    """A call brought no reply. No secret is in `message`."""

    message: str
    status: int | None = None
    codes: tuple[str, ...] = ()
    param: str | None = None
    retry_after: float | None = None
    maybe_billed: bool = False
    """The server may have done the work: the call timed out, or its connection broke."""
    by_library: bool = False
    """The provider's library refused it, as a server would have with `status`."""
    is_lone: bool = False
    """The server served other requests all the while, so the fault lies with this one."""

    @property
    def is_final(self) -> bool:
        """The same request would meet the same answer."""
        return self.diagnose() in ("refused", "filtered", "too_large")

    def __str__(self) -> str:
        return f"HTTP {self.status}: {self.message}" if self.status and not self.by_library else self.message

    def diagnose(self) -> Diagnosis:
        status, codes, text = self.status, set(self.codes), self.message.lower()
        # OpenRouter sets credit aside for each call in flight, and frees it as they end.
        if status == 402 and (self.retry_after or "in_flight_budget_exhausted" in codes):
            return "rate_limit"
        if status in (413, 429) and "request too large" in text:
            return "too_large"
        # Exact codes only: real rate limits also speak of "credit" and "quota".
        if status == 402 or codes & _NO_CREDIT or (status == 400 and "credit balance is too low" in text):
            return "no_credit"
        if status == 429:
            return "rate_limit"
        if codes & _FILTERED or (status == 403 and "flagged" in text):
            return "filtered"
        if "model_not_found" in codes or (status in (400, 404) and _UNKNOWN_MODEL.search(text)):
            return "unknown_model"
        if status in (401, 403) or (status == 400 and re.search(r"api key.{0,12}valid|valid api key", text)):
            return "bad_key"
        if status is None or status >= 500 or status in (408, 409, 425, 499):
            return "passing"
        return "wrong_address" if status < 400 or status in (404, 405) else "refused"


def read_failure(status: int, body: Any, headers: Mapping[str, str], secrets: Sequence[str]) -> CallFailed:
    """OpenAI nests the fault under `error`, older vLLM does not, and Ollama can give a string."""
    if isinstance(body, list) and body:
        body = body[0]
    error = body.get("error") or body if isinstance(body, dict) else body
    fields = error if isinstance(error, dict) else {"message": error}
    message = fields.get("message") or fields.get("detail") or fields
    text = message if isinstance(message, str) else json.dumps(message, default=str)
    # OpenRouter says only "Provider returned error", and puts that provider's own answer here.
    metadata = fields["metadata"] if isinstance(fields.get("metadata"), dict) else {}
    inner = (
        read_failure(status, _parsed(metadata["raw"]), {}, secrets) if metadata.get("raw") else CallFailed("")
    )
    if isinstance(metadata.get("headers"), dict):
        headers = {**{name.lower(): str(value) for name, value in metadata["headers"].items()}, **headers}
    codes = (fields.get("code"), fields.get("type"), metadata.get("reason"), *inner.codes)
    return CallFailed(
        redact(f"{text}: {inner.message}" if inner.message else text, secrets),
        status,
        codes=tuple(map(str, filter(None, codes))),
        param=str(fields["param"]) if fields.get("param") else inner.param,
        retry_after=_retry_after(headers),
    )


def causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(8):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def redact(text: str, secrets: Iterable[str]) -> str:
    """One short line of a server's or a library's words that is safe to show."""
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        # A placeholder key such as "x" must not eat the letters of other words.
        pattern = re.escape(secret) if len(secret) >= 8 else rf"(?<!\w){re.escape(secret)}(?!\w)"
        text = re.sub(pattern, "***", text)
    text = re.sub(r"://[^/\s]*@", "://", text[:2000])
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= 500 else f"{line[:500]}…"


def _parsed(raw: Any) -> Any:
    try:
        return json.loads(raw)
    except (ValueError, TypeError):
        return raw


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        seconds = float(headers["retry-after-ms"]) / 1000 if "retry-after-ms" in headers else float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except (ValueError, OverflowError):
            return None
    return seconds if math.isfinite(seconds) and seconds > 0 else None
