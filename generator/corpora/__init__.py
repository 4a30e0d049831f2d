"""Dialogues from anywhere: rectalk, INSPIRED, ReDial or plain JSONL."""
