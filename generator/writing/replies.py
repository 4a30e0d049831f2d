"""From a model's reply to the words that one speaker says."""

import re
from collections.abc import Sequence

from generator.records import Role
from generator.writing.planned_turns import PlannedTurn

SPEAKERS: dict[Role, str] = {"user": "Person", "recommender": "Recommender"}
_SPEAKER = r"(?:user|person|seeker|customer|recommender|assistant|system|you|they|me)"
_TAG = re.compile(rf"^[*_\s]*({_SPEAKER})[*_]*\s*:[*_\s]*", re.IGNORECASE)
_ROW_END = re.compile(r"\n|(?<=[a-z][.!?])\s+(?=[*_]*(?:User|Person|Recommender|Assistant|They)[*_]*:)")
_OWN_TAGS = {
    "user": {"user", "person", "seeker", "customer", "you", "me"},
    "recommender": {"recommender", "assistant", "system", "you", "me"},
}
_SCRIPT_LINE = re.compile(
    rf"^[*_\s]*(?:(\d+)[.):]?)?[*_\s]*({_SPEAKER})(?: \([^)]*\))?[*_]*\s*:[*_\s]*(.+)$", re.I
)


def joined_titles(line: PlannedTurn) -> dict[str, str]:
    """Its titles as single words, longest first. A small model translates the "Dress" of "Amber Dress"."""
    titles = sorted({subject.item.title for subject in line.move.subjects}, key=lambda t: (-len(t), t))
    return {title: "".join(title.split()) for title in titles if " " in title and title.istitle()}


def spoken_words(reply: str, line: PlannedTurn) -> str:
    """Drop the speaker's own tag, and everything from the next tag on. Empty if the other side spoke."""
    if reply == line.note.text:
        return reply
    rows = [row.strip() for row in _ROW_END.split(reply) if row.strip()]
    if rows and (tag := _TAG.match(rows[0])):
        if tag[1].lower() not in _OWN_TAGS[line.move.role]:
            return ""
        rows[0] = rows[0][tag.end() :]
    own = rows[: next((n for n, row in enumerate(rows) if n and _TAG.match(row)), len(rows))]
    text = " ".join(" ".join(own).split())
    for title, joined in joined_titles(line).items():
        text = text.replace(joined, title)
    return quoted[1] if (quoted := re.fullmatch(r'["“]([^"“”]*)["”]', text)) else text


def format_script(lines: Sequence[PlannedTurn]) -> str:
    return "\n".join(f"{line.number}. {SPEAKERS[line.move.role]}: {line.note.text}" for line in lines)


def parse_script(reply: str, lines: Sequence[PlannedTurn]) -> dict[PlannedTurn, str]:
    """Each line's text, where the script has it under the right number and speaker."""
    rows = [match for row in reply.split("\n") if (match := _SCRIPT_LINE.match(row))]
    if len(rows) == len(lines) and not any(row[1] for row in rows):
        numbered = {line.number: row for line, row in zip(lines, rows, strict=True)}
    else:
        numbered = {int(row[1]): row for row in reversed(rows) if row[1] and len(row[1]) < 5}
    return {
        line: spoken_words(row[3].strip(), line)
        for line in lines
        if (row := numbered.get(line.number)) and row[2].lower() in _OWN_TAGS[line.move.role]
    }
