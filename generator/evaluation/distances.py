"""RecLLM's test: label the turns of both corpora by intent, topic and sentiment, and compare the mixes."""

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans

from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.realism import masked_turns
from generator.evaluation.scores import (
    NotComputable,
    Score,
    Scorecard,
    bootstrap_distance,
    places_of,
    total_variation,
)
from generator.retrieval.models import embed, positive_probability

TURNS_A_DIALOGUE, TOPICS = 15, 10
SENTIMENT_CUTS = (0.1, 0.9)
# A turn takes the intent of the nearest of these.
INTENTS = (
    ("Hello, how are you?", "I am fine, thanks."),
    ("What kind do you like?", "Do you have a favorite?"),
    ("I am looking for something good.", "What would you recommend?"),
    ("I like that kind of thing.", "I am not a fan of those."),
    ("You should try TITLE.", "Have you heard of TITLE?"),
    ("What is it about?", "Who made it?"),
    ("It is about a man and his family.", "It came out last year."),
    ("I loved TITLE, it was great.", "I thought it was boring."),
    ("That sounds good, I will try it.",),
    ("No, that is not for me.", "I am not sure about that."),
    ("Thank you, goodbye!", "Enjoy it!"),
)


def measure_distances(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("realism.distances"):
        inputs.require_english("the models of intent, topic and sentiment read English.")
        inputs.require_comparable_text()
        most = TURNS_A_DIALOGUE * len(inputs.judged(range(inputs.settings.judged)))
        sides = [masked_turns(inputs, talks[:most])[:most] for talks in (inputs.ours, inputs.humans)]
        size = min(map(len, sides))
        texts = [text for side in sides for _, text in side[:size]]
        if size < 2 * TOPICS or len(set(texts)) < 2 * TOPICS:
            raise NotComputable(f"It needs {2 * TOPICS} different turns on each side.")
        groups = places_of([family for side in sides for family, _ in side[:size]])
        vectors = embed(inputs.models.encoder, texts)
        anchors = embed(inputs.models.encoder, [text for intent in INTENTS for text in intent])
        intent_of = np.repeat(range(len(INTENTS)), list(map(len, INTENTS)))
        labels = {
            "intent": intent_of[(vectors @ anchors.T).argmax(axis=1)],
            "topic": KMeans(TOPICS, random_state=inputs.settings.seed % 2**32).fit_predict(vectors),
            "sentiment": np.digitize(
                positive_probability(inputs.models.sentiment_model, texts), SENTIMENT_CUTS
            ),
        }
        for name, found in labels.items():
            card[f"realism.{name}_distance"] = _distance(inputs, found, groups)


def _distance(inputs: EvaluationInputs, labels: NDArray[np.intp], groups: NDArray[np.intp]) -> Score:
    rows, size = np.eye(labels.max() + 1)[labels], len(labels) // 2
    score = bootstrap_distance(
        lambda w: total_variation(w[groups[:size]] @ rows[:size], w[groups[size:]] @ rows[size:]),
        groups.max() + 1,
        size,
        "turns a side",
    )
    rng = inputs.rng("distances")
    shuffles = (rng.permutation(rows) for _ in range(50))
    noise = np.mean([total_variation(each[:size].sum(axis=0), each[size:].sum(axis=0)) for each in shuffles])
    return score.beside(float(noise), "the two sides shuffled together")
