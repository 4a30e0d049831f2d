"""A dialogue as a chat in a notebook."""

from collections.abc import Iterable
from html import escape

# Grey with some transparency suits a light theme and a dark one.
_BUBBLE = "width:fit-content;max-width:75%;margin:.4em 0;padding:.3em .7em;border-radius:8px;"
_SIDES = {"user": "margin-left:auto;border:1px solid #8886", "recommender": "background:#8882"}


def chat_html(heading: str, about: str, turns: Iterable[tuple[str, str, str]]) -> str:
    """Each turn is a role, its text and its labels."""
    bubbles = "".join(
        f'<div style="{_BUBBLE}{_SIDES[role]}">{escape(text)}'
        f'<div style="font-size:.8em;opacity:.7">{escape(labels)}</div></div>'
        for role, text, labels in turns
    )
    # Without these classes, the words between two prices would be set as a formula.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="max-width:48em">'
        f'<b>{escape(heading)}</b><div style="opacity:.7">{escape(about)}</div>{bubbles}</div>'
    )
