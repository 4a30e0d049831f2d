from typing import Literal

WriterMode = Literal["turns", "script"]
Brief = Literal["note", "open"]
Checks = Literal["strict", "none"]
