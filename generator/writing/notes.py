"""A move put into plain words: a first-person note to reword, and goals to compose from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pydantic import Field

from generator.catalog.domain import DESCRIPTION, Domain
from generator.catalog.types import Item
from generator.config.base import Settings, Text, fill, read_yaml
from generator.errors import InputError
from generator.llm.templates import SHIPPED
from generator.people.limits import LimitTypes
from generator.people.person import Person
from generator.planning.kinds import BARE, RETIRED
from generator.planning.moves import Move, Part
from generator.planning.settings import Style, Voice
from generator.seeds import Rng, chance, pick
from generator.text.vocabulary import FUNCTION_WORDS, INTERJECTIONS
from generator.text.words import word_set
from generator.tools.types import Findings
from generator.writing.limit_words import LimitWording, listed

CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
NAMES_ITEM = re.compile(r"\{(it|of_it|title|inquiry)\}")
HABIT_CHANCE, OTHER_VERB_CHANCE = 0.15, 0.35
# People say a title again now and then, where "it" would do.
RENAMING_CHANCE = 0.2
TRIES_FOR_NEW_WORDS = 6
# Only what is watched or read is "about" something.
TELLS_A_STORY = ("watch", "read")
# Notes that already open on a question or on a word like these take no habit of speech in front.
OPENER = re.compile(
    r"Hi|Hey|Hello|Good |Thank|\w+[,.!]|So |Oh|Ah|Ok|Hmm|Haha|Lol|You know|On second|By the way|[^.!]*\?"
)
# A passage that keeps its capital, or has a lead-in of its own, cannot be run on after a comma.
STANDS_APART = re.compile(r"[A-HJ-Z]|I[a-z]|(\S+ ){0,2}\S+, ")
# A description such as "the story of a boxer" is no sentence.
LABELS_A_STORY = re.compile(
    r"(?:an?|the) (?:[\w-]+ ){0,3}?(?:account|adventures|biography|chronicle|comedy|depiction|documentary"
    r"|drama|dramatization|expansion|exploration|history|life|look|musical|portrait|portrayal|retelling|saga"
    r"|story|tale|telling) (?:\w+ly )?(?:about|at|based|behind|following|inspired|into|of|set) "
)
# Nor is one that starts at its verb.
STARTS_AT_ITS_VERB = re.compile(
    r"(?:celebrates|chronicles|depicts|explores|follows|recounts|tells|traces) ", re.I
)
ORDINARY_WORDS = FUNCTION_WORDS | INTERJECTIONS | word_set("good great bad poor nice best worst half")
ORDINARY_ENDING = re.compile(r"\w{3}(ing|ful|ous|ive|ble|ent|ic|all?y|ely|tly|ed)$")


@dataclass(frozen=True)
class Note:
    parts: tuple[str, ...]
    goals: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.parts)


class Wording(Settings):
    goal: Text
    notes: tuple[Text, ...] = Field(min_length=1)
    when: dict[str, tuple[Text, ...]] = Field(default_factory=dict)


class Phrase(Wording):
    attributed: Wording | None = None


class PhraseBook:
    def __init__(self, path: Path, domain: Domain, limits: LimitTypes, voice: Voice, style: Style) -> None:
        shipped = read_yaml(SHIPPED / path.name, dict[str, Phrase])
        own = shipped if path.parent == SHIPPED else read_yaml(path, dict[str, Phrase])
        self.retired = [kind for kind in own if kind in RETIRED]
        if unknown := own.keys() - shipped.keys() - set(RETIRED):
            raise InputError(f"{path} has the unknown kind {min(unknown)!r}.", f"See {SHIPPED / path.name}.")
        self._wordings = {
            kind: phrase.attributed if voice == "attributed" and phrase.attributed else phrase
            for kind, phrase in (shipped | own).items()
        }
        self._domain = domain
        self._limits = LimitWording(limits, domain)
        self._tags = (
            style,
            "pastime" if domain.is_pastime else "goods",
            *["story"] * (domain.words["try"] in TELLS_A_STORY),
        )

    def note(self, move: Move, person: Person, said: str, rng: Rng) -> Note:
        """`said` is the earlier notes, whose sentences this one avoids."""
        context = person.situation.context
        tags = (context.formality, context.familiarity, context.medium, *self._tags)
        parts, goals = list[str](), list[str]()
        # Its own stream, so that editing a goal leaves the notes as they were.
        [goal_rng] = rng.spawn(1)
        for part in move.parts:
            wording, slots = self._wording(part), self._slots(part, rng)
            if (
                part.item
                and move.role == "recommender"
                and not any(part.item.title in text for text in parts)
                and rng.random() < RENAMING_CHANCE
            ):
                slots["it"] = slots["title"]
            pool = [*wording.notes, *(note for tag in tags for note in wording.when.get(tag, ()))]
            drawn = (_sentence(template, slots, "goods" in tags) for template in _templates(pool, part, rng))
            tries = islice(drawn, TRIES_FOR_NEW_WORDS)
            fresh = next((text for text in tries if text not in said), None) or next(drawn)
            if move.role == "user":
                other = next(drawn)
                wordy = rng.random() < chance(0.5, 6 * person.personality.leanings.extraversion)
                fresh = fresh if other in said else (max if wordy else min)(fresh, other, key=len)
            parts.append(fresh)
            goals.append(fill(_choose(wording.goal, goal_rng), slots))
        habits = person.situation.habits if move.role == "user" else ()
        if habits and not move.parts[0].stated and not OPENER.match(parts[0]) and rng.random() < HABIT_CHANCE:
            opener = pick(rng, pick(rng, habits).before)
            if opener not in said:
                parts[0] = f"{opener} {_run_on(parts[0], move.parts[0].item)}"
        return Note(tuple(parts), tuple(goals))

    def _wording(self, part: Part) -> Wording:
        if part.grounded and not part.passage:
            return self._wordings[BARE[part.stance]]
        if part.added:
            return Wording(goal=part.added.entry.goal, notes=part.added.entry.notes)
        return self._wordings[part.kind]

    def _slots(self, part: Part, rng: Rng) -> dict[str, str]:
        domain = self._domain
        words = _choose(part.words, rng)
        slots = domain.words | {
            "words": words,
            "aside": _run_on(words, None),
            "sentence": _as_a_sentence(words),
        }
        slots |= domain.kind_words(part.facet)
        if part.item and rng.random() < OTHER_VERB_CHANCE:
            slots |= domain.other_verb
        if part.item:
            title = _marked(part.item.title)
            slots |= {"title": title, "it": title if part.named else "it"}
        if part.item:
            slots["of_it"] = f" of {slots['title']}" if part.named else ""
        if part.passage:
            slots |= {"quote": part.passage.text, "passage": _run_on(_stopped(part.passage.text), part.item)}
        if part.other:
            slots["other"] = _marked(part.other.title)
        if part.facts and part.facts[0].attribute == DESCRIPTION:
            slots["description"] = _stopped(part.facts[0].values[0])
            slots["gist"] = _run_on(slots["description"], part.item)
        elif part.facts:
            variant = int(rng.integers(60))
            slots["fact"] = listed([domain.predicate(fact, variant) for fact in part.facts])
        if part.attribute and part.attribute != DESCRIPTION:
            slots["column"] = domain.column(part.attribute)
            slots["inquiry"] = pick(rng, domain.inquiries(part.attribute, slots.get("it", "it")))
        if part.aspect:
            slots |= {"aspect": part.aspect.name, "is": "are" if part.aspect.plural else "is"}
        if found := part.findings:
            slots |= {"for": str(found.positive), "against": str(found.negative)}
            slots |= {"tally": _tally(found), "complaint": _complaint(found)}
        return slots | self._limits.slots(
            part, slots.get("it", "it"), lambda pool: _choose(pick(rng, pool), rng)
        )


def _marked(title: str) -> str:
    """A title such as It or Us would read as a word of the sentence."""
    return f'"{title}"' if title.lower() in FUNCTION_WORDS else title


def _tally(found: Findings) -> str:
    """Completes "... the fit": "5 of the 7 reviews that take a side praise"."""
    sided, most = found.positive + found.negative, max(found.positive, found.negative)
    verb = "praise" if found.positive >= found.negative else "complain about"
    if most == 1:
        return f"one review {verb.replace('praise', 'praises').replace('complain', 'complains')}"
    return f"{most} reviews {verb}" if most == sided else f"{most} out of {sided} reviews {verb}"


def _complaint(found: Findings) -> str:
    """Follows the tally: ", and 4 of them find it too large"."""
    if found.complaint is None:
        return ""
    count = found.complaint.reviews
    return f", and {'they' if count == found.negative else f'{count} of them'} find it {found.complaint.says}"


def _choose(template: str, rng: Rng) -> str:
    made = 1
    while made:
        template, made = CHOICE.subn(lambda choice: pick(rng, choice[1].split("|")), template)
    return template


def _templates(pool: list[str], part: Part, rng: Rng) -> Iterator[str]:
    """Endless draws with their choices made. Each names the item if it must."""
    if not part.named:
        pool = [note for note in pool if not note.startswith(("As for {it}", "In {it}"))] or pool
    elif not (pool := [note for note in pool if NAMES_ITEM.search(note)]):
        raise InputError(f"No note of the kind {part.kind!r} can name its item.", "Put {it} in one.")
    while True:
        template = _choose(pick(rng, pool), rng)
        if not part.named or NAMES_ITEM.search(template):
            yield template


def _sentence(template: str, slots: dict[str, str], is_goods: bool) -> str:
    if "{gist}" in template and LABELS_A_STORY.match(slots["gist"]):
        template = "{it} is {gist}"
    elif "{gist}" in template and STARTS_AT_ITS_VERB.match(gist := slots["gist"]):
        template, slots = "{it} {gist}", slots | {"gist": gist[0].lower() + gist[1:]}
    elif template == "As for {it}, {gist}" and slots["gist"][:1].isupper():
        template = "As for {it}: {gist}"
    elif (
        "gist" in slots
        and STANDS_APART.match(slots["gist"])
        and not template.startswith(("As for", "In {it}"))
    ):
        template = re.sub(r"^([\w ]+), \{gist\}", r"\1: {gist}" if is_goods else "{gist}", template)
    lead, joined, _ = template.partition(", {passage}")
    if lead == "To me" and re.match(r"I\b", slots.get("passage", "")):
        return slots["passage"]
    if joined and STANDS_APART.match(slots["passage"]):
        quote = _stopped(slots["quote"])
        if "{" not in lead and not re.search(r"\bI\b(?! have to say)|Same|Me too|\b(?:good|great)\b", lead):
            return quote
        if not lead.startswith("As for"):
            template = f"{lead}. {{passage}}"
            slots = slots | {"passage": quote}
    # A name may end in a stop of its own, as "Downey Jr." does.
    text = re.sub(r"(?<=[^.][.!?])\.$", "", fill(template, slots))
    if "title" in slots and text.startswith(slots["title"]):
        return text
    return text[:1].upper() + text[1:]


def _stopped(text: str) -> str:
    return text if text.endswith(tuple(".!?。！？।")) else f"{text}."


def _run_on(sentence: str, item: Item | None) -> str:
    """The sentence as it reads after a comma: its capital goes, unless it could start with a name."""
    first = re.match(r"(?!I\b)([A-Z][a-z]*)\b(?! [A-Z][a-z])|(A|An|The|In|When|After)\b", sentence)
    if first is None or (item and sentence.lower().startswith(item.title.lower())):
        return sentence
    word = first[0].lower()
    return (
        word + sentence[len(word) :] if word in ORDINARY_WORDS or ORDINARY_ENDING.search(word) else sentence
    )


def _as_a_sentence(wish: str) -> str:
    """A wish from a file may start at its verb: "to laugh", "need a dress"."""
    leads = {"to": "I want", "looking": "I am", "need": "I", "want": "I"}
    lead = leads.get(wish.partition(" ")[0].lower())
    return _stopped(f"{lead} {wish[0].lower()}{wish[1:]}" if lead else wish)
