"""Tries many changes to a program, each in fresh globals. core/judge/locating/mender.h has the plan and the reply."""

import atexit
import contextlib
import os
import re
import signal
import sys
import threading
import time
from types import CodeType
from typing import Any, Dict, List, Optional, Tuple

TICK = 0.0005
# For what no exception stops: a long operation, or a loop that catches everything.
GRACE = 0.3
# PyPy pauses to compile.
SLOWNESS = 1 if sys.implementation.name == "cpython" else 5

deadline: Optional[float] = None
leaving: List[Any] = []


class Overrun(BaseException):
    pass


def watch(*_: object) -> None:
    if deadline is not None and time.thread_time() > deadline:
        raise Overrun


def leave(status: int) -> None:
    raise SystemExit(status)


def open_anew(name: str, text: str, number: int) -> None:
    with contextlib.suppress(OSError):
        os.unlink(name)
    opened = os.open(name, os.O_RDWR | os.O_CREAT)
    os.pwrite(opened, text.encode(), 0)
    if opened != number:
        os.dup2(opened, number)
        os.close(opened)


def execute(code: CodeType, seconds: float, names: Dict[str, Any]) -> bool:
    global deadline
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds + GRACE)
            signal.setitimer(signal.ITIMER_REAL, seconds, TICK)
            deadline = time.thread_time() + seconds
            exec(code, names)
        except SystemExit as ending:
            if ending.code:
                raise
        finally:
            deadline = None
        while leaving:
            leaving.pop()()
        return True
    except BaseException:
        deadline = None
        return False
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def run(code: CodeType, micros: int, text: str, files: List[str]) -> Tuple[Optional[List[bytes]], int]:
    """The words that it printed, if it ended well, and the microseconds that it took."""
    open_anew(files[0], text, 0)
    open_anew(files[1], "", 1)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = output = open(1, "w", encoding="utf-8", closefd=False)
    names: Dict[str, Any] = {"__name__": "__main__", "__file__": sys.argv[0]}
    leaving.clear()
    started = time.thread_time()
    ended_well = execute(code, micros * SLOWNESS / 1e6, names)
    taken = int((time.thread_time() - started) * 1e6 / SLOWNESS)
    for stream in (sys.stdout, output):
        with contextlib.suppress(Exception):
            stream.close()
    names.clear()
    if not ended_well:
        return None, taken
    with open(files[1], "rb") as printed:
        return printed.read().split(), taken


def prepare(source: str) -> None:
    """Imports take their time only once. A thread is run on the spot, where the timer can stop it."""
    for statement in re.findall(r"^[ \t]*((?:import|from) .*)", source, re.MULTILINE):
        with contextlib.suppress(Exception):
            exec(statement, {})
    setattr(threading.Thread, "start", lambda self: self.run())
    setattr(threading.Thread, "join", lambda *_: None)
    setattr(atexit, "register", leaving.append)
    setattr(os, "_exit", leave)
    signal.signal(signal.SIGALRM, watch)


def main() -> None:
    plan = sys.stdin.buffer.read().decode().split("\x1e")[:-1]
    files, end = plan[:2], 3 + 3 * int(plan[2])
    inputs = list(zip(plan[3:end:3], plan[4:end:3], plan[5:end:3]))
    reply = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], encoding="utf-8", errors="replace", newline="") as file:
        lines = file.read().split("\n")
    prepare("\n".join(lines))
    depth = sys.getrecursionlimit()

    for number, line in zip(map(int, plan[end::2]), plan[end + 1::2]):
        passed, first = 0, 0
        with contextlib.suppress(SyntaxError, OSError):
            changed = lines[:number - 1] + [line] + lines[number:] if number > 0 else lines
            code = compile("\n".join(changed), sys.argv[0], "exec")
            for micros, text, expected in inputs:
                sys.setrecursionlimit(depth)
                words, taken = run(code, int(micros), text, files)
                first = first or taken
                if words != expected.encode().split():
                    break
                passed += 1
        os.write(reply, b"%d %d\n" % (passed, first))


main()
