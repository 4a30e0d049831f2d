"""What each swept setting did to the dialogues."""
