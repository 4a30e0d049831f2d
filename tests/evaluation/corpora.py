"""Corpus files in the published formats, made from planned dialogues."""

import csv
import json


def write_turns(path, dialogues, reword=lambda text: text):
    lines = (
        json.dumps({"turns": [{"role": turn.role, "text": reword(turn.text)} for turn in dialogue.turns]})
        for dialogue in dialogues
    )
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def write_inspired(path, dialogues):
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, delimiter="\t")
        rows.writerow(["dialog_id", "speaker", "text", "movies", "expert_label"])
        for dialogue in dialogues:
            for turn in dialogue.turns:
                speaker = "SEEKER" if turn.role == "user" else "RECOMMENDER"
                parts = [
                    (turn.text[a:b], label)
                    for (a, b), label in zip(turn.spans, turn.strategies, strict=False)
                ]
                for text, label in parts or [(turn.text, "")]:
                    named = ";".join(item.title for item in turn.items if item.title in text)
                    rows.writerow([dialogue.id, speaker, text, named, label])
    return path
