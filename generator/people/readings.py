"""Reads a judge's replies. None is one that cannot be read."""

import re

from generator.people.judges import Interview, Verdict, feeling_of

ANSWER = "Answer:"
"""What a model that gives its reasons first puts before its answer."""
_CHANCE = re.compile(
    r"[ ,(]*(?:chance[a-z ]*:? )?\b(100|\d\d?(?:\.\d+)?) ?%(?: chance(?: (?:that|of|to|I)\b[^.,;]*)?)?\)?",
    re.I,
)


def read_yes_or_no(reply: str) -> bool | None:
    found = re.match(
        r"\W*(?:\w+:\W*)?(yes|no)\b(?!\s*(?:(?:or|and|/)\s*no|doubt|idea|clue))", reply, re.IGNORECASE
    )
    return found[1].lower() == "yes" if found else None


def read_mark(reply: str, top: int) -> tuple[float, str] | None:
    """A number that is marked as the answer, or is the only one, and the words after it."""
    text = re.sub(rf"\b1 ?(?:to|-) ?{top}\b", "", reply)
    number = r"(?<![\d.])(\d+(?:\.\d)?)"
    marked = re.search(rf"{number} ?(?:(?:stars? )?(?:out of |/ ?){top}\b(?: stars)?|stars?\b)", text)
    bare = list(re.finditer(rf"(?<!out of ){number}\b", text))
    found = marked or (bare[0] if len(bare) == 1 else None)
    if found is None or not 1 <= float(found[1]) <= top:
        return None
    return float(found[1]), text[found.end() :].lstrip(" .,:;!-")


def read_verdict(reply: str) -> Verdict | None:
    """The chance is optional: without it, items are told apart only by the yes and the stars."""
    reply = re.sub(r"^(\W*\w+, [1-5](?: stars?)?, \d+)\W*$", r"\1%", reply)
    chance = _CHANCE.search(reply)
    wants, mark = read_yes_or_no(reply), read_mark(reply.replace(chance[0], "") if chance else reply, 5)
    if wants is None or mark is None:
        return None
    rating = (mark[0] - 1) / 4
    interest = float(chance[1]) / 100 if chance else (2 * wants + rating) / 3
    return Verdict(interest, wants, rating, rating, mark[1] or feeling_of(rating))


def read_interview(reply: str) -> Interview | None:
    # A leading "1." is more likely a list than a verdict.
    mark = read_mark(re.sub(r"^1[.)]\s", "", reply.strip()), 10)
    return Interview(round(mark[0]), mark[1]) if mark else None
