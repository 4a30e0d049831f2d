"""The `README.md` of a trained model."""

from pathlib import Path

from generator.evaluation.glossary import describe_score
from generator.evaluation.scores import Scorecard
from generator.fingerprints import model_fingerprint
from generator.llm.templates import Templates
from generator.training.job_settings import TrainJob

CARD = "README.md"


def render_card(job: TrainJob, card: Scorecard) -> str:
    keys = job.model_dump(mode="json")
    if "model" in keys:
        # The card names a base model only if that is on the Hub.
        keys["model"] = model_fingerprint(keys["model"])
    scores = {
        name: (describe_score(score), f"{score.n:,} {score.unit}") for name, score in card.scores.items()
    }
    templates = Templates(shipped=Path(__file__).parent / "templates")
    return f"{templates.render('card.j2', job=keys, scores=scores, cautions=card.cautions)}\n"
