"""The words that a small model may swap in a note without changing what the note says."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from generator.text.words import any_of, keys, spell_out, stem, word_set

# These may come and go.
_FILLERS = word_set(
    """absolutely actually ah alright also awhile basically big bit certainly cool definitely haha hello hey
    hi hmm honest honestly huge just kind kinds lately little lol lot much now oh ok okay personally please
    pretty quite real really recently right so sort still sure then though today too totally type types um
    very well wow yet"""
)
# So may these, but a few of them together say something new: "have to have it".
_LINKS = word_set(
    """a about all am an and any are as at be been but by did do for from got had has have having here in is
    it its of on one ones out some that the there these think this those thought to up was were with"""
)
_GROUPS = {
    "I": "i me my mine myself",
    "you": "you your yours yourself",
    "not": "not never",
    "yes": "yes yeah yep yup",
    "no": "no nope nah",
    "what": "what which",
    "like": "like likes liked love loves loved enjoy enjoys enjoyed fan into favorite favorites",
    "good": "good great nice awesome amazing excellent fantastic wonderful",
    "want": "want need looking searching seeking hoping trying find interested mood",
    "recommend": "recommend recommendation recommendations suggest suggestion suggestions idea ideas",
    "try": "try check shot give",
    "will": "will going gonna would might",
    "can": "can could",
    "sound": "sound sounds seem seems",
    "thanks": "thanks thank appreciate",
    "glad": "glad happy",
    "else": "else other another",
    "thing": "something anything",
    "say": "say says said wrote",
    "reviewer": "review reviews reviewer reviewers",
}
_PHRASES = {
    any_of("would (?:really )?(?:like|love) (?=to|an? |some)\\w*"): "want",
    any_of("a good one"): "good",
}
# The starts of contractions, which a tokenizer takes for words.
_CONTRACTED = {"not": "'t don didn doesn isn wasn haven hasn won couldn aren", "will": "'ll 'd"}
_ENDINGS = frozenset({"'s", "'m", "'ve", "'re"})
_VERBS = {"try": "try", "trying": "try", "tried": "tried", "have_tried": "tried"}


class Synonyms:
    def __init__(self, words: Mapping[str, str], other_verb: Mapping[str, str]) -> None:
        """Both hold a catalogue's own words, such as "movie" and "watched"."""
        self._group_of = {word: name for name, group in _GROUPS.items() for word in group.split()}
        for form, name in _VERBS.items():
            own = (word for verb in (words, other_verb) for word in keys(verb.get(form, ""))[:1])
            self._group_of |= dict.fromkeys(own, name)
        self._free = _FILLERS | _LINKS | {words["noun"], words["nouns"]}

    def meanings(self, text: str) -> list[str]:
        """What the text says, in order: a group's name for each of its words, and the stem of any other."""
        return [self._group_of.get(word) or stem(word) for word in self._words(text)]

    def added_links(self, text: str, note: str) -> int:
        """How many more of the small words that hold a sentence together the text has."""
        return (_links(text) - _links(note)).total()

    def allowed(self, note: str) -> frozenset[str]:
        """The words, beside the note's own, that a rewording may use."""
        meant = set(self.meanings(note))
        same = (word for word, name in self._group_of.items() if name in meant)
        contracted = (word for name in meant for word in _CONTRACTED.get(name, "").split())
        return self._free.union(_ENDINGS, same, contracted, keys(spell_out(note.lower())))

    def _words(self, text: str) -> Iterator[str]:
        text = re.sub(r"'s\b", "", spell_out(text.lower()))
        for phrase, word in _PHRASES.items():
            text = phrase.sub(word, text)
        return (word for word in keys(text) if word not in self._free)


def _links(text: str) -> Counter[str]:
    words = keys(re.sub(r"\b(?:that|this) one\b", "it", spell_out(text.lower())))
    return Counter(word for word in words if word in _LINKS)
