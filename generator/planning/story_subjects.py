"""What a story's description says it is about, so that a person can name what puts them off."""

import re
from typing import NamedTuple


class Subject(NamedTuple):
    name: str
    """It completes "a story about ..."."""
    signs: str
    """A pattern for the starts of the words that show it."""
    genres: str = ""
    """The genres whose fans would not be put off by it."""


_SUBJECTS = (
    Subject("a serial killer", "serial killer", "horror"),
    Subject("a murder", "murder", "crime horror mystery thriller film-noir"),
    Subject("a kidnapping", "kidnap|abduct|hostage|is captured|held captive"),
    Subject("a robbery", "heist|robbery|robbers?\\b"),
    Subject("drugs", "drugs?\\b|cocaine|heroin\\b|cartel|addict"),
    Subject("gangsters", "gangs?\\b|gangster|mafia|mob\\b|mobster|crime boss", "crime"),
    Subject("terrorists", "terroris"),
    Subject("spies", "spy\\b|spies|cia\\b|c\\.i\\.a|secret agent|espionage"),
    Subject("an assassin", "assassin|hit ?m[ae]n"),
    Subject("revenge", "revenge|vengeance|avenge\\b"),
    Subject("prison", "prison\\b|inmates?\\b|jail"),
    Subject("the police", "police\\b|cops?\\b|detectives?\\b", "crime mystery"),
    Subject("a court case", "lawyer|attorney|on trial|lawsuit"),
    Subject("politics", "politician|president\\b|election|senator"),
    Subject("soldiers", "soldiers?\\b|marines?\\b|troops", "war history"),
    Subject("Nazis", "nazi", "war history"),
    Subject("slavery", "slave", "history"),
    Subject("abuse", "abused|molest|raped?\\b"),
    Subject("an illness", "cancer|disease|illness|terminal(?:ly)?\\b|virus"),
    Subject("losing someone", "grie(?:f|v)|death of"),
    Subject("a marriage falling apart", "divorce|infidelity|unfaithful"),
    Subject("a breakup", "break-?up|broken heart|ex-(?:girl|boy)friend", "romance"),
    Subject("a wedding", "wedding", "romance"),
    Subject("teenagers", "teens\\b|teenagers|high school", "family"),
    Subject("money and business", "stock ?broker|wall street|investors?\\b|bankers?\\b"),
    Subject("show business", "hollywood|broadway|show business", "music musical"),
    Subject("aliens", "aliens?\\b|extraterrestrial", "sci-fi"),
    Subject("space", "planets?\\b|galax|spaceship|spacecraft|astronaut|outer space", "sci-fi"),
    Subject("robots", "robot|android|cyborg"),
    Subject("time travel", "time[- ]travel|back in time"),
    Subject("superheroes", "superhero|super-?powers", "action"),
    Subject("zombies", "zombie"),
    Subject("vampires", "vampire"),
    Subject("ghosts", "ghosts?\\b", "horror"),
    Subject("demons", "demon(?:s|ic)?\\b|exorcis", "horror"),
    Subject("witches and wizards", "witch|wizard|sorcer", "fantasy adventure"),
    Subject("pirates", "pirates?\\b", "adventure"),
    Subject("boxing", "boxer|boxing"),
    Subject("the end of the world", "apocalyp|annihilate|end of the world"),
)
_SIGNS = {subject: re.compile(rf"\b(?:{subject.signs})", re.IGNORECASE) for subject in _SUBJECTS}


def subjects_of(description: str) -> list[Subject]:
    return [subject for subject, signs in _SIGNS.items() if signs.search(description)]
