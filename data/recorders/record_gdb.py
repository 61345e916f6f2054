"""Records a program that was built with -g -O0. gdb runs this, with the recorder's arguments after the program's name.

There is a breakpoint on each of the user's lines, and on each function's way out. The recorder keeps a stack of
its own, since having gdb unwind the real one would be the slowest part of a step.
"""
from __future__ import annotations

import os
import signal
import struct
import sys
from typing import Any

import gdb  # type: ignore[import]

if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(__file__))
    from c_program import REFERENCES, Function, Program, Site, Variable
    from c_types import shape_of
    from c_values import Array, Memory, Shape, Unreadable
    from recording import TIGHT_STEPS, Arguments, Recording

# With no libraries to be found, none of their symbols are read.
SETTINGS = ("sysroot /dev/null", "startup-with-shell off", "breakpoint always-inserted on", "displaced-stepping off",
            "max-value-size unlimited", "print frame-info location", "print frame-arguments none",
            "print symbol off", "print asm-demangle off", "stack-cache off", "code-cache off")
RESULT_REGISTERS = {"i386:x86-64": "rax", "aarch64": "x0"}
MOST_LIBRARY_FRAMES = 30


class Watched:
    """A variable where it is now."""

    def __init__(self, variable: Variable, shape: Shape, address: int) -> None:
        self.variable, self.shape, self.address = variable, shape, address
        self.readings: list[tuple[int, bytes]] = []
        self.texts: list[tuple[str, str]] = []
        self.is_rubbish = variable.is_bare and shape.is_plain


class Call:
    def __init__(self, function: Function, base: int, depth: int) -> None:
        self.function, self.base, self.depth = function, base, depth
        self.line = function.heading
        self.site: Site | None = None
        self.scope: list[Variable] = []
        self.watched: dict[Variable, Watched | None] = {}  # those whose declarations have run
        self.ran: set[int] = set()
        self.is_closing = False  # it is at a closing brace, where destructors run


class Stop(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, recorder: Recorder, site: Site) -> None:
        super().__init__(f"*{site.address}", internal=True)
        self.recorder, self.site, self.latest_step = recorder, site, -TIGHT_STEPS
        self.silent = True

    def stop(self) -> bool:
        self.latest_step = self.recorder.steps
        return self.recorder.take(self.site)


class Recorder:
    def __init__(self, arguments: Arguments, recording: Recording) -> None:
        self.recording = recording
        self.program = Program(arguments.files)
        self.memory = Memory(gdb.selected_inferior().pid, arguments.extent, arguments.length)
        self.shapes: dict[Variable, Shape | None] = {}
        self.stacks: dict[int, list[Call]] = {}
        self.globals: list[Watched] = []
        self.latest: Call | None = None
        self.steps = 0
        machine = gdb.newest_frame().architecture()
        self.result_register = RESULT_REGISTERS.get(machine.name())
        sites = {site.address: site for function in self.program.functions for site in function.sites(machine)}
        self.stops = [Stop(self, site) for site in sites.values()]
        self.disabled: list[Stop] = []

    def watch(self, variable: Variable, frame: Any) -> Watched | None:
        try:
            value = variable.symbol.value(frame)
            if value.type.code in REFERENCES:
                value = value.referenced_value()
            if variable not in self.shapes or variable.symbol.type.dynamic or value.type.code == gdb.TYPE_CODE_PTR:
                self.shapes[variable] = shape_of(value.type, follows_links=variable.is_static)
            shape = self.shapes[variable]
            if shape is None or value.address is None:
                return None
        except gdb.error:
            return None
        if isinstance(shape, Array):
            self.memory.arrays[int(value.address)] = shape.size
        return Watched(variable, shape, int(value.address))

    def report(self, watched: Watched) -> None:
        if not (watched.readings and self.memory.still_holds(watched.readings)):
            watched.is_rubbish = watched.is_rubbish and not watched.readings
            self.memory.readings = watched.readings = []
            try:
                watched.texts = watched.shape.variables(self.memory, watched.variable.name, watched.address)
            except Unreadable:
                watched.texts = []
        for name, text in () if watched.is_rubbish else watched.texts:
            self.recording.change(watched.variable.function, name, text)

    def report_locals(self, call: Call, ended: list[Variable]) -> None:
        """Those that have just gone out of scope too, since their last line may have changed them."""
        found: dict[str, Watched] = {}
        for variable in ended + call.scope:
            watched = call.watched.get(variable)
            if watched is not None and (watched.shape.is_plain or not (call.is_closing or variable in ended)
                                        or variable.is_static or variable.symbol.type.code in REFERENCES):
                found[variable.name] = watched
        for watched in found.values():
            self.report(watched)

    def observe(self, stack: list[Call], call: Call, ended: list[Variable]) -> None:
        self.report_locals(call, ended)
        if call.function.is_lambda:
            for owner in reversed(stack):
                if not owner.function.is_lambda and owner.function.heading <= call.line <= max(owner.function.numbers):
                    self.report_locals(owner, [])
                    break
        for watched in self.globals:
            self.report(watched)

    def step(self, sign: str, call: Call) -> None:
        self.recording.step(sign, call.function.file, call.line, call.depth, call.function.name)
        self.latest = call
        self.steps += 1

    def declare_globals(self) -> None:
        """Each line that declares some is a step, as it would be in a script."""
        latest = None
        for file, variable in sorted(self.program.globals.values(), key=lambda found: (-found[0], found[1].place)):
            watched = self.watch(variable, gdb.newest_frame())
            if watched is not None:
                if latest != (file, variable.line):
                    self.recording.step("@", file, variable.line, 0, "")
                latest = (file, variable.line)
                self.globals.append(watched)
                self.report(watched)
        self.recording.flush()

    def declare(self, call: Call, scope: list[Variable], line: int, frame: Any) -> None:
        """The call has run its line, or a tight loop around it, and has come to this one."""
        function = call.function
        call.ran.add(call.line)
        for variable in scope:
            is_new = variable not in call.watched
            if variable.is_parameter:
                is_due = is_new
            elif variable.line == call.line and variable.line in function.numbers:
                is_due = variable.line != function.heading or line != function.heading or call.scope is scope
            else:
                is_due = is_new and variable.line < line and (
                    variable.line in call.ran or variable.line not in function.numbers or bool(self.disabled))
            if is_due:
                call.watched[variable] = self.watch(variable, frame)
            watched = call.watched.get(variable)
            if watched is not None and watched.is_rubbish and call.line != variable.line:
                watched.is_rubbish = not self.disabled and variable.mention.search(function.text(call.line)) is None

    def find_call(self, stack: list[Call], site: Site, frame: Any) -> Call:
        """Calls may have come and gone unseen, in a tight loop or by an exception."""
        base = int(frame.read_register("fp"))
        while stack and (stack[-1].base < base or stack[-1].base == base and stack[-1].function is not site.function):
            stack.pop()
        if stack and stack[-1].base == base:
            if self.latest is not stack[-1] and not self.disabled:
                self.step("<", stack[-1])
            return stack[-1]
        if stack and site.is_first:
            self.observe(stack, stack[-1], [])
        call = Call(site.function, base, stack[-1].depth + 1 if stack else 1)
        stack.append(call)
        if site.is_first:
            self.step("@", call)
        return call

    def run_line(self, stack: list[Call], site: Site, frame: Any) -> None:
        call = self.find_call(stack, site, frame)
        if site.scope is None:
            site.scope = site.function.scope_at(site.address, site.kind == Site.ROUND)
        is_same = site.line == call.line and site.kind != Site.ROUND and site is not call.site and self.latest is call
        call.site = site
        if call.is_closing and (is_same or site.kind == Site.BRACE):
            return
        ended = [variable for variable in call.scope if variable not in site.scope]
        self.declare(call, ended, call.line + 1, frame)
        self.declare(call, site.scope, site.line, frame)
        call.scope, call.is_closing = site.scope, False
        self.observe(stack, call, ended)
        for variable in ended:
            call.watched.pop(variable, None)
        call.is_closing = site.kind == Site.BRACE
        if not call.is_closing and (not is_same or site.is_first):
            call.line = site.line
            self.step("@", call)

    def leave(self, stack: list[Call], function: Function, frame: Any) -> None:
        while stack and stack[-1].function is not function:
            stack.pop()
        if not stack:
            return
        call = stack.pop()
        call.is_closing = True
        self.observe(stack, call, [])
        if function.returns is not None and self.result_register is not None and function.name != "main":
            data = struct.pack("Q", int(frame.read_register(self.result_register)) % 2**64)
            result = function.returns.name(struct.unpack_from(function.returns.code, data)[0])
            self.recording.change(function.name, "return", result)
        if stack:
            self.step("<", stack[-1])

    def take(self, site: Site) -> bool:
        """True at the start and the end of a tight loop, since breakpoints cannot be changed from within one."""
        stack = self.stacks.setdefault(gdb.selected_thread().num, [])
        if site.kind == Site.RETURN:
            self.leave(stack, site.function, gdb.newest_frame())
        else:
            self.run_line(stack, site, gdb.newest_frame())
        self.recording.flush()
        return bool(self.recording.left_out) != bool(self.disabled)

    def choose_stops(self) -> None:
        left_out = self.recording.left_out
        for stop in self.disabled:
            stop.enabled = True
        self.disabled = [stop for stop in self.stops if left_out and (
            stop.latest_step > self.steps - TIGHT_STEPS // 2
            or stop.site.kind != Site.RETURN and (stop.site.function.file, stop.site.line) in left_out)]
        for stop in self.disabled:
            stop.enabled = False

    def note_signal(self) -> None:
        """In a tight loop, the latest step need not be the line that failed."""
        stack = self.stacks.get(gdb.selected_thread().num)
        frame = gdb.newest_frame()
        for _ in range(MOST_LIBRARY_FRAMES if self.disabled else 0):
            place = frame.find_sal()
            if stack and place.symtab is not None and self.program.file_of(place.symtab) == stack[-1].function.file:
                stack[-1].line, self.latest = place.line, None
                break
            frame = frame.older() or frame
        if stack and self.latest is not stack[-1]:
            self.step("@", stack[-1])
        if stack:
            self.observe(stack, stack[-1], [])
        self.recording.flush()


def end_as_the_program_did() -> None:
    number = gdb.convenience_variable("_exitsignal")
    if number is not None:
        if int(number) != signal.SIGKILL:
            signal.signal(int(number), signal.SIG_DFL)
        os.kill(os.getpid(), int(number))
    os._exit(int(gdb.convenience_variable("_exitcode") or 0))


def main() -> None:
    with open("/proc/self/cmdline", "rb") as file:
        words = [os.fsdecode(word) for word in file.read().split(b"\0")[:-1]]
    arguments = Arguments(words[words.index("--args") + 2:])
    recording = Recording()
    for setting in (*SETTINGS, "args " + " ".join(arguments.rest)):
        gdb.execute("set " + setting)
    gdb.execute("tbreak *main")
    gdb.execute("run")
    signals: list[Any] = []
    gdb.events.stop.connect(lambda event: signals.append(event) if isinstance(event, gdb.SignalEvent) else None)
    recorder = None
    while gdb.selected_inferior().pid != 0:
        if recorder is None:
            recorder = Recorder(arguments, recording)
            recorder.declare_globals()
        elif signals:
            signals.clear()
            recorder.note_signal()
        recorder.choose_stops()
        gdb.execute("continue")
    end_as_the_program_did()


main()
