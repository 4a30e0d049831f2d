"""Does the text say what the move says?"""
