"""Every kind of sentence that a plan can hold. A kind's value is its key in phrases.yaml."""

from enum import StrEnum

from generator.records import Stance


class Kind(StrEnum):
    # The recommender: opening and closing
    HELLO = "hello"
    HOW_ARE_YOU = "how_are_you"
    REPLY = "reply"
    OFFER_HELP = "offer_help"
    CAN_HELP = "can_help"
    ENJOY = "enjoy"
    GLAD = "glad"
    ME_TOO = "me_too"
    SORRY = "sorry"
    LET_GO = "let_go"
    COME_BACK = "come_back"
    WELCOME = "welcome"
    WELCOME_THANKED = "welcome.thanked"
    # The recommender: reacting
    ACK = "ack"
    ACK_PLEASED = "ack.pleased"
    ACK_REFUSED = "ack.refused"
    ACK_SEEN = "ack.seen"
    ACK_LUKEWARM = "ack.lukewarm"
    ACK_DOUBT = "ack.doubt"
    ACK_GLAD = "ack.glad"
    SAME_TASTE_POSITIVE = "same_taste.positive"
    SAME_TASTE_NEGATIVE = "same_taste.negative"
    AGREE_POSITIVE = "agree.positive"
    AGREE_NEGATIVE = "agree.negative"
    DIFFER_POSITIVE = "differ.positive"
    DIFFER_NEGATIVE = "differ.negative"
    REPHRASE_POSITIVE = "rephrase.positive"
    REPHRASE_NEGATIVE = "rephrase.negative"
    REPHRASE_LIMIT = "rephrase.limit"
    # The recommender: asking
    ASK_KIND = "ask.kind"
    ASK_FACET = "ask.facet"
    ASK_HABIT = "ask.habit"
    ASK_BLEND = "ask.blend"
    ASK_HISTORY = "ask.history"
    ASK_LETDOWN = "ask.letdown"
    ASK_AVOID = "ask.avoid"
    ASK_NAME = "ask.name"
    ASK_WHY_POSITIVE = "ask.why.positive"
    ASK_WHY_NEGATIVE = "ask.why.negative"
    ASK_LIMIT = "ask.limit"
    ASK_MUSTS = "ask.musts"
    # The recommender: suggesting
    SEARCH = "search"
    SEARCH_AGAIN = "search.again"
    BASIS = "basis"
    PITCH_URGE = "pitch.urge"
    PITCH_BECAUSE = "pitch.because"
    PITCH_LIKED = "pitch.liked"
    PITCH_TRIED = "pitch.tried"
    PITCH_THOUGHTS = "pitch.thoughts"
    PITCH_FACT = "pitch.fact"
    PITCH_SELF = "pitch.self"
    PITCH_EXPERIENCE = "pitch.experience"
    LINK_SHARED = "link.shared"
    LINK_FANS = "link.fans"
    OPTIONS = "options"
    OPTIONS_EACH = "options.each"
    OPTION = "option"
    WHICH = "which"
    REMAINING = "remaining"
    NOW_FITS = "now_fits"
    URGE = "urge"
    CONFIRM = "confirm"
    THOUGHTS = "thoughts"
    NO_PRESSURE = "no_pressure"
    # The recommender: owning up
    NO_MATCH = "no_match"
    NO_MATCH_MORE = "no_match.more"
    NO_NAME = "no_name"
    NEAREST = "nearest"
    NEAREST_BUT = "nearest.but"
    NEAREST_NEXT = "nearest.next"
    NOTHING_LEFT = "nothing_left"
    NONE_FLAWLESS = "none_flawless"
    NOTHING_BETTER = "nothing_better"
    # The recommender: informing
    FACT = "fact"
    FACT_YES = "fact.yes"
    FACT_NO = "fact.no"
    FACT_UNKNOWN = "fact.unknown"
    CONTRAST = "contrast"
    GIST = "gist"
    OPINION = "opinion"
    VERDICT = "verdict"
    DRAWBACK = "drawback"
    NO_VIEW = "no_view"
    EXPERIENCE = "experience"
    REVIEWS_FOR = "reviews.for"
    REVIEWS_AGAINST = "reviews.against"
    REVIEWS_MIXED = "reviews.mixed"
    REVIEWS_SILENT = "reviews.silent"
    QUOTE = "quote"
    # The recommender: a strategy of the user's, which brings its own goal and notes
    ADDED = "added"
    # Either speaker, in place of a part that would quote a review under retrieval=none
    BARE_POSITIVE = "bare.positive"
    BARE_NEGATIVE = "bare.negative"
    # The person: arriving
    HI = "hi"
    REACT = "react"
    REACT_AGREED = "react.agreed"
    MOOD = "mood"
    WHERE = "where"
    TIME = "time"
    WANT = "want"
    WANT_SENTENCE = "want.sentence"
    WANT_TOPIC = "want.topic"
    NARROW = "narrow"
    CITY = "city"
    # The person: constraints
    LIMIT = "limit"
    LIMIT_ANSWER = "limit.answer"
    LIMIT_LATE = "limit.late"
    LIMIT_DECIDED = "limit.decided"
    LIMIT_NONE = "limit.none"
    LIMIT_UNSURE = "limit.unsure"
    LIMIT_NO_MORE = "limit.no_more"
    LOOSEN = "loosen"
    DROP = "drop"
    HOLD = "hold"
    # The person: tastes
    LIKE = "like"
    LIKE_UNASKED = "like.unasked"
    LIKE_INSTEAD = "like.instead"
    LIKE_ANSWER = "like.answer"
    LIKE_WELCOME = "like.welcome"
    PREFER = "prefer"
    DISLIKE = "dislike"
    DISLIKE_UNASKED = "dislike.unasked"
    DISLIKE_ANSWER = "dislike.answer"
    DISLIKE_TOO = "dislike.too"
    DISLIKE_CHECK = "dislike.check"
    DISLIKE_TOLD = "dislike.told"
    DISLIKE_GUESSED = "dislike.guessed"
    DISLIKE_KNOWN = "dislike.known"
    INSIST = "insist"
    YES = "yes"
    NO = "no"
    INDIFFERENT = "indifferent"
    NOTHING = "nothing"
    NUDGE = "nudge"
    WITHDRAW = "withdraw"
    WANT_INSTEAD = "want.instead"
    # The person: items that they know
    LOVED = "loved"
    LOVED_UNASKED = "loved.unasked"
    LOVED_TOO = "loved.too"
    LOVED_ANSWER = "loved.answer"
    HATED = "hated"
    HATED_UNASKED = "hated.unasked"
    HATED_ANSWER = "hated.answer"
    SEEN_LOVED = "seen.loved"
    SEEN_HATED = "seen.hated"
    SEEN_MIXED = "seen.mixed"
    BECAUSE = "because"
    WHY = "why"
    # The person: weighing a suggestion
    UNSEEN = "unseen"
    INQUIRE_FACT = "inquire.fact"
    INQUIRE_WHETHER = "inquire.whether"
    INQUIRE_GIST = "inquire.gist"
    INQUIRE_VERDICT = "inquire.verdict"
    INQUIRE_DRAWBACK = "inquire.drawback"
    INQUIRE_ASPECT = "inquire.aspect"
    COMPARE = "compare"
    HEDGE = "hedge"
    WORRY = "worry"
    KEEN = "keen"
    TOLERATE = "tolerate"
    ACCEPT = "accept"
    CHOOSE = "choose"
    REJECT = "reject"
    REJECT_UNFIT = "reject.unfit"
    REJECT_ALL = "reject.all"
    REJECT_GIST = "reject.gist"
    OFF_SUBJECT = "off_subject"
    UNCONVINCED = "unconvinced"
    PUT_OFF = "put_off"
    ANOTHER = "another"
    ASIDE = "aside"
    # The person: before a live recommender
    NOT_AS_ASKED = "not_as_asked"
    NOT_FOUND = "not_found"
    NOT_SO = "not_so"
    SOLD_OUT = "sold_out"
    REPEATED = "repeated"
    SAID_BEFORE = "said_before"
    UNANSWERED = "unanswered"
    NOTHING_AT_ALL = "nothing_at_all"
    NO_PREFERENCE = "no_preference"
    LEAVE_ANNOYED = "leave.annoyed"
    # The person: going
    GIVE_UP = "give_up"
    LEAVE_TIRED = "leave.tired"
    LEAVE_BUSY = "leave.busy"
    THANKS = "thanks"
    BYE = "bye"


def _by_stance(positive: Kind, negative: Kind) -> dict[Stance, Kind]:
    return {"positive": positive, "negative": negative}


SAME_TASTE = _by_stance(Kind.SAME_TASTE_POSITIVE, Kind.SAME_TASTE_NEGATIVE)
AGREE = _by_stance(Kind.AGREE_POSITIVE, Kind.AGREE_NEGATIVE)
DIFFER = _by_stance(Kind.DIFFER_POSITIVE, Kind.DIFFER_NEGATIVE)
REPHRASE = _by_stance(Kind.REPHRASE_POSITIVE, Kind.REPHRASE_NEGATIVE)
ASK_WHY = _by_stance(Kind.ASK_WHY_POSITIVE, Kind.ASK_WHY_NEGATIVE)
BARE = _by_stance(Kind.BARE_POSITIVE, Kind.BARE_NEGATIVE)
SEEN = _by_stance(Kind.SEEN_LOVED, Kind.SEEN_HATED) | {"neutral": Kind.SEEN_MIXED}
ANSWER = _by_stance(Kind.YES, Kind.NO) | {"neutral": Kind.INDIFFERENT}

YES_OR_NO = (Kind.ASK_FACET, Kind.ASK_HABIT, Kind.ASK_BLEND)
TASTE_QUESTIONS = (
    *YES_OR_NO, *ASK_WHY.values(), Kind.ASK_KIND, Kind.ASK_HISTORY, Kind.ASK_LETDOWN, Kind.ASK_AVOID,
    Kind.ASK_NAME, Kind.ASK_LIMIT, Kind.ASK_MUSTS,
)  # fmt: skip
ITEM_QUESTIONS = (
    Kind.INQUIRE_FACT, Kind.INQUIRE_WHETHER, Kind.INQUIRE_GIST, Kind.INQUIRE_VERDICT, Kind.INQUIRE_DRAWBACK,
    Kind.INQUIRE_ASPECT,
)  # fmt: skip
WANTS = (Kind.WANT, Kind.WANT_SENTENCE, Kind.WANT_TOPIC, Kind.WANT_INSTEAD, Kind.INSIST)
"""These say what the person is looking for."""
EMPTY_ANSWERS = (Kind.NOTHING, Kind.INDIFFERENT, Kind.LIMIT_UNSURE, Kind.LIMIT_NO_MORE)
"""After one of these, another question would feel like a form."""
ASKS_FOR_A_SUGGESTION = (Kind.NUDGE, Kind.ANOTHER)
FORMULAS = (Kind.HELLO, Kind.HI, Kind.WELCOME, Kind.WELCOME_THANKED, Kind.REACT, Kind.REACT_AGREED)
"""Any short remark can stand for these."""
QUESTION_OR_STATEMENT = (
    *WANTS, *ASKS_FOR_A_SUGGESTION, Kind.NARROW, Kind.OFFER_HELP, Kind.CAN_HELP, Kind.HEDGE, Kind.HI,
    Kind.SEARCH, Kind.SEARCH_AGAIN, Kind.PITCH_URGE, Kind.PREFER, Kind.REMAINING,
)  # fmt: skip

RETIRED = (
    "ask.confirm", "confirmed", "flexible", "hearsay", "reassure", "resume.confirm", "resume.thoughts", "who",
)  # fmt: skip
"""Keys that a user's phrases.yaml may still hold."""
