"""With `reader=local`: tests a wording against its labels and its note, with the local reader's model."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.reading.claims import stray_numbers, unsupported_claims
from generator.reading.local_reader import DENIAL, Clause, LocalReader
from generator.reading.sentence_model import LIKELY, entailment
from generator.reading.types import SpokenTurn
from generator.reading.values import in_digits, numbers_in, says_value
from generator.writing.checks.agreement import ADVICE, VERBS, wants_of
from generator.writing.checks.checker import Checker, first_fault
from generator.writing.checks.fidelity import SHARED_WORDS
from generator.writing.checks.literal import unknown_names
from generator.writing.checks.other_language import translation_faults
from generator.writing.checks.types import Fault
from generator.writing.checks.wording import TurnWording, content_words, share_held

SURE, WISHED, DOUBTFUL, ABSENT = 0.9, 0.8, 0.3, 0.1
SUPPORTED = 0.1
"""The chances of entailment lie near 0 or 1, and a loose paraphrase of the note gets more than this."""

# What a sentence of each kind would wrongly add, and the other kinds that excuse it if the note has one.
_ADDITIONS: dict[str, tuple[str, ...]] = {
    "accept": ("Do not take the suggestion.", "relax", "change_mind"),
    "reject": ("Do not turn the suggestion down.", "disliked", "avoid", "leave"),
    "hedge": ("Do not waver.", "indifferent", "reject"),
    "liked": ("Do not say that you have tried and liked it.",),
    "disliked": ("Do not say that you have tried and disliked it.", "reject"),
    "tried": ("Do not say that you have tried it.", "liked", "disliked"),
    "untried": ("Do not say that it is new to you.",),
    "criticism": ("Do not speak against it.", "reviews"),
    "no_match": ("Do not say that nothing fits.",),
    "other_voice": ("Speak as yourself, not as the other side.",),
}
# The kinds of sentence that carry out each act.
_SIGNS = {
    "accept": ("accept",),
    "reject": ("reject", "disliked", "avoid", "request"),
    "already_seen": ("liked", "disliked", "tried"),
    "hedge": ("hedge",),
    "relax": ("relax", "indifferent", "accept"),
    "no_match": ("no_match",),
}
_OPPOSITE = {"positive": "I dislike {}.", "negative": "I like {}."}
_ON_AN_ITEM = {"positive": ("liked", "accept", "praise"), "negative": ("disliked", "reject", "criticism")}
_ON_A_KIND = {"positive": ("want", "liked"), "negative": ("avoid", "disliked")}
_HAVING_TRIED = {True: ("tried", "liked", "disliked"), False: ("untried", "hearsay")}


def local_fault(wording: TurnWording, checker: Checker) -> Fault | None:
    if not checker.language.is_english:
        return first_fault({"fidelity": translation_faults(wording, may_add=checker.brief == "open")})
    test = _LocalTest(wording, LocalReader(checker.finder))
    own = {"preference": test.wants()} if wording.labels.role == "user" else {"facts": test.claims()}
    points = test.points(rewords=checker.brief == "note")
    return first_fault({"act": test.acts(), "stance": test.stances(), **own, "fidelity": points})


class _LocalTest:
    """The note is read too, but only to confirm a doubt: what the model misreads in both is no fault."""

    def __init__(self, wording: TurnWording, reader: LocalReader) -> None:
        self._wording, self._labels, self._reader = wording, wording.labels, reader
        self._said = reader.clauses(SpokenTurn(self._labels.role, wording.text), wording.mentions)
        self._own = [clause for clause in self._said if clause.text not in wording.note]

    @cached_property
    def _meant(self) -> list[Clause]:
        note = self._wording.note
        mentions = self._reader.mentions.find(note, [sheet.item for sheet in self._wording.sheets])
        return self._reader.clauses(SpokenTurn(self._labels.role, note), mentions)

    def acts(self) -> Iterator[str]:
        labels = self._labels
        signs = _SIGNS.get(labels.act, ())
        if signs and _chance(self._said, *signs) < ABSENT and _chance(self._meant, *signs) > LIKELY:
            yield ADVICE[labels.act]
        is_deciding = labels.items or any(
            item.offered for each, _ in self._wording.earlier for item in each.items
        )
        for kind, (advice, *excuses) in _ADDITIONS.items():
            if kind in signs[:1] or not (is_deciding or kind == "other_voice"):
                continue
            for place, clause in enumerate(self._own):
                # "I think I'll have to try it" sounds like a hedge, and is as much a yes.
                is_clear = clause.chance(kind) > max(
                    SURE, clause.chance(*signs[:1], "greet", "opinion_inquiry")
                )
                is_taken_back = bool(signs) and _chance(self._own[place + 1 :], *signs[:1]) > SURE
                if (
                    is_clear
                    and not (is_taken_back and kind in _SIGNS)
                    and _chance(self._meant, kind, *excuses) < LIKELY
                    and not _entails(self._wording.note, clause.text)
                ):
                    yield advice
        if (
            labels.act == "close"
            and _chance(self._own, "suggest") > SURE > _chance(self._meant, "suggest") * 2
        ):
            yield "Suggest nothing more."
        if not labels.may_claim_experience and _chance(
            self._own, "personal_experience", "self_modeling"
        ) > LIKELY > _chance(self._meant, "personal_experience", "self_modeling"):
            yield "You have not tried it, so credit the reviewers."

    def stances(self) -> Iterator[str]:
        for planned in self._labels.items:
            clauses = [c for c in self._own if {m.item for m in c.mentions} <= {planned.item}]
            verdict = _OPPOSITE.get(planned.stance, "") if planned.seen else ""
            if self._is_flipped(clauses, planned.stance, _ON_AN_ITEM, verdict.format("it")):
                yield f"Make it plain that you {VERBS[planned.stance]} {planned.item.title}."
            if self._is_flipped(clauses, planned.seen, _HAVING_TRIED):
                yield f"You have {'already' if planned.seen else 'not'} tried {planned.item.title}."
        for want in wants_of(self._labels):
            naming = [c for c in self._said if any(says_value(c.text, value) for value in want.values)]
            clauses = naming or [c for c in self._own if not c.wishes() and not c.mentions]
            verdict = _OPPOSITE.get(want.side, "") if self._labels.preferences else ""
            if self._is_flipped(
                clauses, want.side, _ON_A_KIND, verdict.format(want.name if naming else "it")
            ):
                yield f"Keep to what you think of {want.name}: {self._wording.note}"

    def wants(self) -> Iterator[str]:
        wording, values = self._wording, self._reader.mentions.values
        # "50 bucks" and "$25 tops" wish for nothing more than the number does.
        units = re.findall(r"\d\S* \w+", in_digits(wording.untitled))
        planned, free = " ".join([wording.planned_for_person, *units]), wording.loose_wishes
        spelt_out = [value for want in wants_of(self._labels) for value in want.values if " " in value]
        for clause in self._own:
            is_a_want = clause.chance("want", "avoid", "relax") > LIKELY
            for limit in values.limits(in_digits(clause.masked)) if is_a_want or clause.wishes() else ():
                if stray_numbers(f"{limit.value}", wording.planned):
                    yield f'Leave out the limit in "{clause.text}"'
            listed = values.find(clause.masked if is_a_want else " ".join(clause.wishes(ABSENT)))
            for wish in dict.fromkeys([*clause.wishes(WISHED), *(each.value for each in listed)]):
                is_new = not all(says_value(planned, word) for word in content_words(in_digits(wish)))
                # "Sci-fi" is the value "Science Fiction".
                is_new &= not any(says_value(value, wish) for value in spelt_out)
                if is_new and (clause.chance("avoid") > SURE or (free := free - 1) < 0):
                    yield f"Leave out {wish}: it is no wish of yours."

    def claims(self) -> Iterator[str]:
        wording = self._wording
        for name in unknown_names(wording, self._reader.mentions, wording.known):
            yield f'Leave out "{name}", which is not among the facts.'
        for clause in self._own:
            if clause.chance("fact", "reviews") > DOUBTFUL and not _entails(wording.note, clause.text):
                items = [each.item for each in clause.mentions or self._labels.items]
                sheets = [sheet for sheet in wording.sheets if sheet.item in items] or wording.sheets[-1:]
                if not sheets or any(unsupported_claims(clause.text, sheets, self._reader.mentions)):
                    yield f'Leave out "{clause.text}", which is not among the facts.'

    def points(self, rewords: bool) -> Iterator[str]:
        """A point that the text's words do not show must follow from it."""
        wording = self._wording
        # "Not a fan" needs no name when it answers "Do you like westerns?".
        said = " ".join([*(text for _, text in wording.earlier[-1:]), wording.text])
        flags = [each.attribute for each in self._labels.constraints if isinstance(each.value, bool)]
        for point in self._labels.points:
            has_flag = any(share_held(flag, point.text) for flag in flags)
            is_unsaid = not all(says_value(said, value) for value in point.values)
            is_held = (
                (point.kind == "fact" and not numbers_in(point.text))
                or has_flag
                or (rewords and point.kind in ("plain", "passage") and not point.asks)
            )
            is_turned = bool(DENIAL.search(point.text.lower())) != bool(DENIAL.search(wording.text.lower()))
            is_lost = (
                rewords and point.kind in ("fact", "passage") and share_held(point.text, said) < SHARED_WORDS
            )
            if (is_unsaid or (is_held and (is_turned or is_lost))) and not _entails(wording.text, point.text):
                yield f"You left this out: {point.text}"

    def _is_flipped(
        self, clauses: list[Clause], side: object, signs: Mapping[Any, tuple[str, ...]], opposite: str = ""
    ) -> bool:
        """Where the clauses show neither side, the `opposite` statement must not follow from them."""
        if side not in signs or not clauses:
            return False
        [wrong] = (kinds for other, kinds in signs.items() if other != side)
        right, against = _chance(clauses, *signs[side]), _chance(clauses, *wrong)
        if opposite and max(right, against) < LIKELY:
            return entailment([(" ".join(clause.text for clause in clauses), opposite)])[0] > SURE
        return against > max(LIKELY, right) and against > _chance(self._meant, *wrong) + DOUBTFUL


def _entails(text: str, claim: str) -> bool:
    return entailment([(text, claim)])[0] >= SUPPORTED


def _chance(clauses: list[Clause], *kinds: str) -> float:
    return max((clause.chance(*kinds) for clause in clauses), default=0)
