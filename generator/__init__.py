"""rectalk: labelled training dialogues for conversational recommenders."""
