"""A turn is in its own speaker's voice."""

import re
from collections.abc import Iterator

from generator.writing.checks.acts import TAKES_IT
from generator.writing.checks.reading import Reading
from generator.writing.checks.text import any_of
from generator.writing.checks.vocabulary import ADVERBS, IT, TITLE, TRIED, TRY, TRYING

_ADVICE = r"(?:rec+om+endations?|suggestions?|recs?|tips?|advice|ideas|picks?)"
_START = r"(?:^|(?<=[,;:—] )|(?<=—)|(?<=^so )|(?<=^then )|(?<=^just )|(?<=^definitely ))"
_RECOMMENDERS_VOICE = any_of(
    rf"(?:i|we) (?:would |can |will |must |have to |(?:would like|want|am going) to )?{ADVERBS}(?:rec+om+end|suggest)"
    rf"(?! {IT} to (?!you))",
    r"(?:may|might|can|could|shall|let) (?:i|me) (?:rec+om+end|suggest|interest you|offer|find you|show you|point you)",
    rf"you {ADVERBS}(?:should|must|have to|have got to|gotta|need to|ought to|could|might want to|may want to) "
    rf"{ADVERBS}(?:{TRY}|check|give|go (?:with|for)|consider|look into)(?! (?:me|again|to|something|another|why)\b)",
    rf"you {ADVERBS}(?:will|would|might|may|are going to|are gonna|are sure to) {ADVERBS}(?:love|like|enjoy|adore|appreciate)"
    r"(?! to\b)",
    r"(?:i (?:can|could|will|would love to)|here to|happy to|glad to|let me|(?:can|may|could) i) (?:\w+ly )?(?:help|assist)",
    r"(?:let me|i will|i can) (?:try to |see if i can )?(?:find|look for|pick|dig up|search for|pull up) (?:\w+ ){0,4}(?:for )?you",
    rf"(?:my (?:top |first |next )?|here is (?:a|my|another) |here are (?:some|a few) |i have (?:a|some|another) (?:\w+ )?){_ADVICE}",
    r"i (?:have|know)(?: got)? (?:just )?(?:the (?:perfect|right|very)|just the|something|one) (?:\w+ ){0,2}for you",
    r"(?:perfect|right|ideal|great|good|fit|match|one) for you|up your (?:alley|street)|(?:suits?|fits?|match(?:es)?) (?:you|your)",
    rf"hope you (?:will )?(?:enjoy|like|love) (?:{IT}|the (?!rest|day|week|evening|holiday))",
    r"(?:are you|you are) (?:\w+ )?(?:looking for|in the mood for|after(?=[?.]))",
    rf"would you (?:like|be interested in|want) (?:me to|(?:an?|some|another) (?:\w+ )?{_ADVICE}|to {TRY}|{TRYING})",
    r"what (?:kinds?|sorts?|types?|genres?|styles?) (?:of [\w -]+ )?(?:do|are|would) you (?!have|rec|sugg|think|mean)\w+",
    r"(?:since|if|as|because) you (?:\w+ly )?(?:like|love|enjoy|are into|are a fan)d?(?! (?:it|that|to)\b|[.,])",
    r"based on (?:what you (?:like|have told|told)|your (?:taste|preference|interest|love)s?)",
    r"let me know (?:what you think|how you like|if you (?:like|enjoy|need|want))|you will not (?:regret|be disappointed)",
    rf"{_START}(?:give {IT} a (?:try|go|shot|chance|look)|check {IT} out|(?:check out|try|watch) {TITLE})",
    rf"why (?:not|do not you) (?:{TRY}|give) {IT}|have you (?:considered|thought about)",
    r"(?:glad|happy|sorry)(?: to hear)?(?: that)? you (?:did not )?(?:liked?|enjoy(?:ed)?|loved?|hated)",
)
_PERSONS_VOICE = any_of(
    r"(?:can|could|would|will|do|what (?:\w+ ){1,4})\s?you (?:please |maybe )?(?:rec+om+end|suggest|help me(?! (?:narrow|understand|out by))|find me)",
    rf"(?:you (?:have|got)|got|have you got) (?:any|an?|some|another) (?:\w+ ){{0,2}}{_ADVICE}|^any (?:\w+ ){{0,2}}{_ADVICE}",
    rf"i (?:need|want|would (?:love|like|appreciate)|could use|am open to) (?:an?|some|your|another) (?:\w+ ){{0,2}}(?:{_ADVICE}|help)",
    rf"(?:thanks?|thank you|appreciate)(?: \w+){{0,3}} (?:the|your|that|this|these) (?:\w+ )?(?:{_ADVICE}|help)",
    r"(?:thanks?|thank you)(?: \w+){0,2} for (?:rec+om+ending|suggesting|helping)",
    rf"(?:take|accept|follow|try|go with|like|love) your {_ADVICE}|i (?:will )?accept|(?:great|good|nice) (?:rec+om+endation|suggestion)(?=[.!,])",
    rf"i am {ADVERBS}(?:looking for|in the mood for|searching for|after|hoping (?:for|to find)) (?:an?|some\w*)(?!.* you\b)",
    rf"i (?:need|want) something(?!.* you\b)|what should i {TRY}|help me (?:find|pick|choose)(?!.* you\b)",
    r"(?:rec+om+end|suggest|find) me|what (?:else )?(?:do you have|have you got)(?: for me)?(?=[?.])",
    r"(?:do you think i|will i|would i) (?:will |would )?(?:like|enjoy)|you (?:have )?(?:convinced|sold) me",
    r"sounds (?:\w+ ){0,3}(?:for me|up my (?:alley|street)|my kind of)|what i (?:am|was) (?:looking for|after)",
)
_MACHINE = any_of(
    r"(?:as|i am|being) (?:just |only )?an? (?:ai|a\.i\.|artificial intelligence|(?:large |ai )?language model|chat ?bot"
    r"|(?:virtual|digital|ai) assistant|computer program)(?! (?:fan|researcher|nerd|engineer))",
    r"my (?:training data|knowledge cut-?off|programming)|i do not have (?:personal )?(?:opinions|feelings|preferences|experiences)",
)
_NARRATION = any_of(
    r"^the (?:user|person|recommender|assistant|seeker|customer|speaker) (?:is|has|\w+s|\w+ed)(?! who)",
    r"(?<=[,.!?]\" )(?:i|he|she|they|the \w+) (?:said|says?|repl(?:y|ied|ies)|ask(?:ed|s)?|answer(?:ed|s)?)",
    r"^(?:he|she) (?:says|said|replies|replied|asks|nods|smiles|shrugs|sighs)(?=[,.:]| and)",
)
_FIRST_HAND = any_of(
    rf"(?:i|we) (?:have |had |first |once )*{ADVERBS}(?:{TRIED}(?! (?:that (?!one)|about|to |(?:\w+ ){{0,3}}(?:review|comment|rating)))"
    r"|loved|liked|enjoyed|adored|hated|cried|laughed|could not stop|was (?:hooked|blown|bored|impressed|moved))\w*",
    rf"i {ADVERBS}(?:love|like|enjoy|adore|hate|dislike|found|find|own|wear) (?:(?:it|ITEM\d+|this|that one|the|how|its)\b)"
    r"(?! (?:idea|sound|way you|you|when|reviews?)\b)",
    rf"my (?:\w+[ -]){{0,2}}(?:favou?rites?|go-to)|favou?rite of mine|when i {TRIED}|in my (?:experience|opinion)",
    rf"i thought (?:{IT}|the \w+) was|(?:made|had|kept|left|bored|blew|moved|gripped|scared) me|i keep {TRYING}",
)
_CREDITS_OTHERS = any_of(
    r"review\w*|according to|(?:some(?:one|body)|people|fans?|others|critics?|\w+ers?|one|they|he|she) "
    r"(?:\w+ )?(?:says?|said|wrote|writes?|put it|called|calls?)"
)
_QUOTED = re.compile(r"\"[^\"]*(?:\"|$)")


def speaker_faults(reading: Reading) -> Iterator[str]:
    labels = reading.labels
    unquoted = _outside_quotes(reading)
    for sentence, masked in zip(reading.sentences, unquoted, strict=True):
        if sentence.given:
            continue
        if _MACHINE.search(masked):
            yield "Do not speak as an AI."
        if _NARRATION.search(sentence.masked) or _NARRATION.search(
            reading.text.lower(), sentence.span[0] or 1
        ):
            yield "Say the words yourself: do not narrate."
        if labels.role == "user":
            if match := _RECOMMENDERS_VOICE.search(masked):
                yield f'You are the one looking for a suggestion, so do not say "{_shown(match)}".'
        elif match := _PERSONS_VOICE.search(masked) or (
            _may_not_take_it(reading) and TAKES_IT.search(masked)
        ):
            yield f'You are the one who recommends, so do not say "{_shown(match)}".'
    if labels.role == "recommender" and not labels.may_claim_experience:
        # A review's own "I loved it" is a claim too, unless it is credited, so given sentences count.
        for masked in unquoted:
            match = _FIRST_HAND.search(masked)
            if match and not _CREDITS_OTHERS.search(masked[: match.start()]):
                yield f'You have not tried it yourself, so credit the reviewers and do not say "{_shown(match)}".'


def _may_not_take_it(reading: Reading) -> bool:
    """A recommender may set an example by trying something too."""
    return "self_modeling" not in reading.labels.strategies


def _outside_quotes(reading: Reading) -> list[str]:
    """The masked sentences less quoted speech, which may run over several of them."""
    joined = "\n".join(sentence.masked for sentence in reading.sentences)
    if joined.startswith('"') and joined.endswith('"') and joined.count('"') == 2:
        joined = joined[1:-1]
    return _QUOTED.sub(lambda quote: "…" + "\n" * quote[0].count("\n"), joined).split("\n")[
        : len(reading.sentences)
    ]


def _shown(match: re.Match[str]) -> str:
    return re.sub(r"\bi\b", "I", re.sub(TITLE, "it", match[0])).strip()
