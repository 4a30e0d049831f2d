from typing import Literal

WriterMode = Literal["turns", "script", "unplanned"]
Brief = Literal["note", "open"]
Checks = Literal["strict", "none"]
