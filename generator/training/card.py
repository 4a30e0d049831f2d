"""The `README.md` of a trained model."""

from pathlib import Path
from typing import Any

from generator.evaluation.report import describe_score
from generator.evaluation.scores import Scorecard
from generator.llm.templates import Templates

CARD = "README.md"


def render_card(identity: dict[str, Any], card: Scorecard) -> str:
    scores = {
        name: (describe_score(score), f"{score.n:,} {score.unit}") for name, score in card.scores.items()
    }
    templates = Templates(shipped=Path(__file__).parent / "templates")
    return f"{templates.render('card.j2', job=identity, scores=scores, cautions=card.cautions)}\n"
