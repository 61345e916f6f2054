"""What the recorders that are written in Python share: their arguments, and writing to the pipe.

core/inside/recording.h has the format.
"""
from __future__ import annotations

import os

DESCRIPTOR = 3
TIGHT_LINES, TIGHT_STEPS = 5, 300
LONGEST_STRING = 40
LONGEST_ROW_OF_A_LIST = 4  # with longer rows it is a table
DEEPEST = 5
LEFT_OUT = "..."

ESCAPES = {code: "\\u%04x" % code for code in (*range(32), *range(127, 160), ord('"'), ord("\\"))}
ESCAPES.update({ord("\n"): "\\n", ord("\t"): "\\t", ord('"'): '\\"', ord("\\"): "\\\\"})


def quoted(text: str) -> str:
    return '"' + text[:LONGEST_STRING].translate(ESCAPES) + '"'


class Arguments:
    """EXTENT LENGTH FILE... -- and then the program's own."""

    def __init__(self, words: list[str]) -> None:
        end = words.index("--")
        self.extent, self.length = int(words[0]), int(words[1])
        self.files = words[2:end]
        self.rest = words[end + 1:]


def lines_of(path: str) -> list[str]:
    """By their numbers."""
    with open(path, "rb") as file:
        return [""] + [line.decode("utf-8", "replace").strip() for line in file.read().splitlines()]


class Recording:
    def __init__(self) -> None:
        # The program may well close the usual descriptor, or start another that inherits it.
        self.pipe = os.dup(DESCRIPTOR)
        os.close(DESCRIPTOR)
        self.pending: list[str] = []
        self.reported: dict[tuple[str, str], str] = {}
        self.recent: list[tuple[int, int]] = []
        self.streak = 0
        self.left_out: frozenset[tuple[int, int]] = frozenset()  # the files and lines of a tight loop

    def change(self, function: str, name: str, text: str) -> None:
        if self.reported.get((function, name)) != text:
            self.reported[function, name] = text
            self.pending.append(f"=\t{function}\t{name}\t{text}\n")

    def step(self, sign: str, file: int, line: int, depth: int, function: str) -> None:
        self.pending.append(f"{sign}\t{file}\t{line}\t{depth}\t{function}\n")
        self.left_out = frozenset()
        if (file, line) in self.recent:
            self.recent.remove((file, line))
            self.streak += 1
        else:
            self.streak = 0
        self.recent = self.recent[1 - TIGHT_LINES:] + [(file, line)]

    def flush(self) -> None:
        """Before the program goes on, since it may never come back. A gap begins here."""
        if self.streak >= TIGHT_STEPS:
            self.pending.append("~\n")
            self.left_out = frozenset(self.recent)
            self.streak = 0
        data = "".join(self.pending).encode("utf-8", "replace")
        self.pending.clear()
        while data:
            data = data[os.write(self.pipe, data):]
