"""Runs a Python program as its own main module, and records it with sys.settrace."""
from __future__ import annotations

import builtins
import os
import sys
import threading
import time
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType, TracebackType
from typing import Any

from python_values import PLAIN, Describer
from recording import Arguments, Recording, lines_of

COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
NO_DATA = frozenset((ModuleType, FunctionType, BuiltinFunctionType))
IS_A_FUNCTION = 1  # among a code's flags
OWN_FRAMES = 60  # that the recorder may need, beyond the program's limit
TURN_SECONDS = 0.02


class Function:
    """Also a module, which has no name, or the body of a class."""

    def __init__(self, code: CodeType, file: int, outer: Function | None) -> None:
        self.code, self.file, self.outer = code, file, outer
        self.is_class = outer is not None and not code.co_flags & IS_A_FUNCTION
        self.is_stepped = not self.is_class and code.co_name not in COMPREHENSIONS
        self.name: str = "" if outer is None else f"{outer.name}.{code.co_name}" if outer.is_class else code.co_name
        self.owners = {name: self.owner_of(name) for name in code.co_freevars}
        self.owners["self"] = ""

    def owner_of(self, name: str) -> str:
        return self.name if name in self.code.co_cellvars or self.outer is None else self.outer.owner_of(name)


class Call:
    def __init__(self, recorder: Recorder, frame: FrameType, function: Function, stack: list[Call]) -> None:
        self.recorder, self.frame, self.function, self.stack = recorder, frame, function, stack
        self.depth: int = (stack[-1].depth if stack else 0) + (function.outer is not None)
        self.line = frame.f_code.co_firstlineno if function.outer is not None else 0
        self.raised_at = -1

    def trace(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line" and (self.function.file, frame.f_lineno) in self.recorder.recording.left_out:
            self.line = frame.f_lineno
        else:
            self.recorder.take(self, event, value)
        return frame.f_trace


class Recorder:
    def __init__(self, arguments: Arguments) -> None:
        self.paths = arguments.files
        self.files = {path: index for index, path in enumerate(arguments.files)}
        self.lines: dict[int, list[str]] = {}
        self.functions: dict[int, Function] = {}  # by the code's identity, since equal code may be in two places
        self.stacks: dict[int, list[Call]] = {}
        self.describer = Describer(arguments.extent, arguments.length, self.files)
        self.recording = Recording()
        self.plain: dict[tuple[str, str], Any] = {}
        self.latest: tuple[Call, int] | None = None
        self.lock = threading.RLock()
        self.events = 0
        self.turn: list[Call] = []
        self.most_depth = sys.getrecursionlimit()

    def learn(self, code: CodeType, file: int, outer: Function | None) -> Function:
        function = self.functions[id(code)] = Function(code, file, outer)
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self.learn(inner, file, function)
        return function

    def trace_call(self, frame: FrameType, event: str, value: Any) -> Any:
        file = self.files.get(frame.f_code.co_filename)
        if file is None:
            return None
        function = self.functions.get(id(frame.f_code)) or self.learn(frame.f_code, file, None)
        if not function.is_stepped:
            return None
        stack = self.stacks.setdefault(threading.get_ident(), [])
        if len(stack) >= self.most_depth and sys.implementation.name == "cpython":
            raise RecursionError("maximum recursion depth exceeded")
        call = Call(self, frame, function, stack)
        self.take(call, event, value)
        return call.trace

    def report(self, function: str, name: str, value: Any) -> None:
        if type(value) in PLAIN:
            if self.plain.get((function, name), self) is value:
                return
            self.plain[function, name] = value
        else:
            self.plain.pop((function, name), None)
        for label, text in self.describer.variables(function, name, value):
            self.recording.change(function, label, text)

    def observe(self, call: Call) -> None:
        if self.latest is None:
            return
        function = call.function
        if function.outer is not None:
            for name, value in list(call.frame.f_locals.items()):
                if type(value) not in NO_DATA:
                    self.report(function.owners.get(name, function.name), name, value)
        for name, value in list(call.frame.f_globals.items()):
            if type(value) not in NO_DATA and not name.startswith("__"):
                self.report("", name, value)

    def step(self, sign: str, call: Call) -> None:
        self.recording.step(sign, call.function.file, call.line, call.depth, call.function.name)
        self.latest = (call, call.line)

    def is_left_out(self, call: Call) -> bool:
        return (call.function.file, call.line) in self.recording.left_out

    def starts_a_loop(self, call: Call) -> bool:
        file = call.function.file
        lines = self.lines.get(file) or self.lines.setdefault(file, lines_of(self.paths[file]))
        return call.line < len(lines) and lines[call.line].startswith(("for ", "for(", "while ", "while("))

    def enter(self, call: Call) -> None:
        if call.line > 0 and not self.is_left_out(call):
            if call.stack:
                self.observe(call.stack[-1])
            self.step("@", call)
            self.observe(call)
        call.stack.append(call)

    def run_line(self, call: Call) -> None:
        # Another thread has run, or an exception has come up from a call.
        if self.latest is not None and self.latest[0] is not call and call.line > 0 and not self.recording.left_out:
            self.step("<", call)
        self.observe(call)
        call.line = call.frame.f_lineno
        if self.latest != (call, call.line) or self.starts_a_loop(call):
            self.step("@", call)

    def leave(self, call: Call, value: Any) -> None:
        call.stack.pop()
        caller = call.stack[-1] if call.stack else None
        if caller is not None and self.is_left_out(call) and self.is_left_out(caller):
            return
        if call.raised_at == call.frame.f_lasti:
            return
        self.observe(call)
        if value is not None:
            self.report(call.function.name, "return", value)
        if caller is not None:
            self.step("<", caller)

    def wait_for_turn(self, stack: list[Call]) -> None:
        """A thread goes on until it ends or waits, so that a line's changes are its own."""
        events = -1
        while self.turn is not stack and self.turn and events != self.events:
            events = self.events
            time.sleep(TURN_SECONDS)
        self.turn = stack

    def take(self, call: Call, event: str, value: Any) -> None:
        self.wait_for_turn(call.stack)
        with self.lock:
            self.events += 1
            if event == "call":
                self.enter(call)
            elif event == "line":
                call.raised_at = -1
                self.run_line(call)
            elif event == "return":
                self.leave(call, value)
            elif not issubclass(value[0], StopIteration):
                call.raised_at = call.frame.f_lasti
                if self.latest is not None and (self.latest[0] is call or self.recording.left_out):
                    self.observe(call)
            self.recording.flush()

    def crash(self, error: BaseException, traceback: TracebackType | None) -> None:
        """Ends the run, in any thread, with the line that failed as its last step."""
        is_traced = sys.gettrace() is not None
        sys.settrace(None)
        self.lock.acquire()
        failed, depth = None, 0
        while traceback is not None and is_traced:
            function = self.functions.get(id(traceback.tb_frame.f_code))
            if function is not None and function.is_stepped:
                failed, depth = (function, traceback.tb_lineno), depth + (function.outer is not None)
            traceback = traceback.tb_next
        if failed is not None and (self.latest is None or failed != (self.latest[0].function, self.latest[1])):
            self.recording.step("@", failed[0].file, failed[1], depth, failed[0].name)
        self.recording.flush()
        try:
            cause = f"{type(error).__name__}: {error}".rstrip(": ")
            print(f'\nException in thread "{threading.current_thread().name}" {cause}', file=sys.__stderr__, flush=True)
            sys.stdout.flush()
        finally:
            os._exit(1)

    def crash_in_thread(self, crashed: Any) -> None:
        if crashed.exc_type is not SystemExit:
            self.crash(crashed.exc_value, crashed.exc_traceback)

    def hide_own_frames(self) -> None:
        set_limit = sys.setrecursionlimit

        def set_most_depth(limit: int) -> None:
            set_limit(min(limit + OWN_FRAMES, 2**31 - 1))
            self.most_depth = limit

        set_most_depth(self.most_depth)
        setattr(sys, "setrecursionlimit", set_most_depth)
        setattr(sys, "getrecursionlimit", lambda: self.most_depth)

    def stop_in_child(self) -> None:
        sys.settrace(None)
        threading.settrace(lambda *_: None)


def main() -> None:
    arguments = Arguments(sys.argv[1:])
    recorder = Recorder(arguments)
    path = arguments.rest[0]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)

    module = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    own_modules = [sys.modules.pop(name) for name in ("__main__", "recording", "python_values")]
    sys.modules["__main__"] = module
    sys.argv = arguments.rest
    sys.path[0] = os.path.dirname(path)

    recorder.hide_own_frames()
    os.register_at_fork(after_in_child=recorder.stop_in_child)
    threading.excepthook = recorder.crash_in_thread
    threading.settrace(recorder.trace_call)
    sys.settrace(recorder.trace_call)
    try:
        exec(code, vars(module))
    except Exception as error:
        recorder.crash(error, error.__traceback__)
    del own_modules


main()
