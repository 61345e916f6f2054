"""Calls a user's Anna or Bruno, written in Python. It speaks to Gridwalk as the two C++ stubs do.

The arguments are "Anna" or "Bruno", the user's file, and then those of the C++ stub.
"""
import builtins
import mmap
import operator
import os
import runpy
import sys
import time
from array import array
from typing import Any, Callable, List

CANNOT_WRITE = 97
ACTIONS, ANSWER_SIZE, QUESTION_SIZE, TOO_LARGE, NOT_ASKED = 7, 8, 10, 254, 255

calls: List[int] = []
most_numbers = 0


class TooManyCalls(BaseException):
    """One call too many is sure to be a fault, and there may be no end to them."""


def set_flag(r: int, c: int, value: int) -> None:
    calls.extend((r, c, value))
    if len(calls) > most_numbers:
        raise TooManyCalls


def packed(numbers: List[int]) -> "array[int]":
    try:
        return array("i", numbers)
    except OverflowError:
        return array("i", [max(-1, min(number, 2**31 - 1)) for number in numbers])


def write(file: int, data: bytes) -> None:
    try:
        while data:
            data = data[os.write(file, data):]
    except OSError as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(CANNOT_WRITE)


def run_anna(anna: Callable[..., Any], given: List[int], out: int) -> None:
    global most_numbers
    while given:
        size, count = given[:2]
        places, given = given[2:2 + 2 * count], given[2 + 2 * count:]
        most_numbers = 3 * size * size
        try:
            anna(size, count, places[0::2], places[1::2])
        except TooManyCalls:
            given = []
        write(out, packed([len(calls) // 3]).tobytes() + packed(calls).tobytes())
        calls.clear()


def ask(bruno: Callable[..., Any], given: List[int], answers: mmap.mmap, numbers: range, deadline: float) -> None:
    for number in numbers:
        if time.monotonic() > deadline:
            return
        at = number * QUESTION_SIZE
        answer = [operator.index(action) for action in bruno(given[at], given[at + 1:at + QUESTION_SIZE])]
        actions = bytes(action if 0 <= action <= 4 else TOO_LARGE for action in answer[:ACTIONS])
        answers[number * ANSWER_SIZE:(number + 1) * ANSWER_SIZE] = (
            actions.ljust(ACTIONS, bytes([NOT_ASKED])) + bytes([min(len(answer), TOO_LARGE)]))


def run_bruno(bruno: Callable[..., Any], given: List[int], out: int, patience_ms: int, batch: int) -> None:
    count = len(given) // QUESTION_SIZE
    write(out, bytes([NOT_ASKED]) * (count * ANSWER_SIZE))
    answers = mmap.mmap(out, 0)
    deadline = time.monotonic() + (patience_ms / 1000 or float("inf"))
    if batch == 0:
        ask(bruno, given, answers, range(count), deadline)
        return
    for first in range(0, count, batch):
        if time.monotonic() > deadline:
            return
        if os.fork() == 0:
            ask(bruno, given, answers, range(first, min(first + batch, count)), deadline)
            os._exit(0)
        if os.wait()[1] != 0:
            sys.exit(1)


def main() -> None:
    side, source, in_path, out_path, patience_ms, batch = sys.argv[1:]
    # SetFlag is there unasked, and can be imported too, which editors and type checkers prefer.
    sys.modules["navigation2"] = builtins
    setattr(builtins, "SetFlag", set_flag)
    sys.path.insert(0, os.path.dirname(source))
    function = runpy.run_path(source)[side]
    with open(in_path, "rb") as file:
        given = array("i", file.read()).tolist()
    out = os.open(out_path, os.O_RDWR)
    if side == "Anna":
        run_anna(function, given, out)
    else:
        run_bruno(function, given, out, int(patience_ms), int(batch))


main()
