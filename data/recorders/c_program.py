"""What gdb knows of the user's own files: their functions, their variables, and the addresses to stop at."""
from __future__ import annotations

import os
import re
from typing import Any, Iterator

import gdb  # type: ignore[import]
from c_types import shape_of
from c_values import Scalar
from recording import lines_of

REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
ONLY_BRACES = re.compile(r"[{});\s]*(//.*|/\*.*\*/)?")
WHOLE_LOOP = re.compile(r"(?i)\b(for|while|rep)\w*\s*\(.*[;}]")


class Variable:
    def __init__(self, symbol: Any, function: str, lines: list[str]) -> None:
        self.symbol = symbol
        self.line: int = symbol.line
        self.name: str = symbol.name.replace("(anonymous namespace)::", "")
        self.function = "" if self.name == "this" else function
        self.is_parameter: bool = symbol.is_argument
        self.is_static: bool = symbol.addr_class == gdb.SYMBOL_LOC_STATIC
        self.mention = re.compile(rf"(?<![\w.]){re.escape(self.name)}\b")
        # After "int n;" it holds rubbish, until something names it or changes it.
        declaration = lines[self.line] if self.line < len(lines) else ""
        named = self.mention.search(declaration)
        self.place: tuple[int, int] = (self.line, named.start() if named is not None else 0)
        self.is_bare = not self.is_parameter and not self.is_static and len(self.mention.findall(declaration)) == 1 \
            and re.search(self.mention.pattern + r"\s*(\[[^\]]*\]\s*)*[,;]", declaration) is not None \
            and re.search(r"auto\s*&*\s*\[", declaration) is None


def variables_in(block: Any, function: str, lines: list[str]) -> list[Variable]:
    """What a lambda captures has no line, and is left to the function that owns it."""
    return sorted((Variable(symbol, function, lines) for symbol in block
                   if (symbol.is_variable or symbol.is_argument) and not symbol.name.startswith("__")
                   and (symbol.line > 0 or symbol.name == "this")), key=lambda variable: variable.place)


class Function:
    def __init__(self, block: Any, file: int, lines: list[str], entries: list[tuple[int, int]]) -> None:
        """The entries are the addresses at which its lines start, with those lines."""
        symbol = block.function
        self.block, self.file, self.lines, self.entries = block, file, lines, entries
        self.numbers = {line for _, line in entries}
        self.heading: int = symbol.line if 0 < symbol.line <= entries[0][1] else entries[0][1]
        self.is_lambda = any(inner.name == "__closure" for inner in block)
        plain = re.sub(r"\[abi:\w+\]|\(anonymous namespace\)::", "", symbol.name)
        self.name = f"lambda:{self.heading}" if self.is_lambda else re.split(r"(?<!operator)[(<]", plain)[0]
        returned = symbol.type.target() if symbol.type.code == gdb.TYPE_CODE_FUNC else None
        shape = shape_of(returned) if returned is not None else None
        self.returns = shape if isinstance(shape, Scalar) and shape.code not in "fd" else None
        self.blocks: dict[tuple[int, int], list[Variable]] = {}

    def is_written(self) -> bool:
        """And not made by the compiler, like the constructor of a plain struct."""
        made = self.name.startswith(("__static_init", "_GLOBAL_", "__cxx_", "__tcf_")) or self.name.endswith("_FUN")
        return not made and len(self.entries) > 1 and re.search(r"[(\[]", self.text(self.heading)) is not None

    def text(self, line: int) -> str:
        return self.lines[line] if line < len(self.lines) else ""

    def scope_at(self, address: int, is_a_round: bool) -> list[Variable]:
        """The innermost come last. A round's own variables are not there yet."""
        scope: list[Variable] = []
        block = gdb.block_for_pc(address)
        while block is not None and not block.is_static:
            key = (block.start, block.end)
            if key not in self.blocks:
                self.blocks[key] = variables_in(block, self.name, self.lines)
            scope = scope if is_a_round and block.start == address else self.blocks[key] + scope
            block = block.superblock if block.function is None else None
        return scope

    def mend_captures(self, machine: Any) -> None:
        """gcc puts each fetching of a lambda's capture on the line of its first use. Going back takes no jump then."""
        ends = [address for address, _ in self.entries[1:]] + [self.block.end]
        for index in reversed(range(2, len(self.entries) - 1)):
            start, line = self.entries[index]
            if line < self.entries[index - 1][1] and line < self.entries[index + 1][1] and all(
                    re.match("mov|lea|ld", instruction["asm"])
                    for instruction in machine.disassemble(start, ends[index] - 1)):
                self.entries[index] = (start, self.entries[index + 1][1])

    def sites(self, machine: Any) -> Iterator[Site]:
        """The first entry is before the parameters have their places."""
        if self.is_lambda:
            self.mend_captures(machine)
        ends = [address for address, _ in self.entries[1:]] + [self.block.end]
        last_line = self.entries[-1][1]
        for index, ((start, line), end) in enumerate(zip(self.entries, ends)):
            if index == 1 or index > 1 and line != self.entries[index - 1][1]:
                yield Site(self, start, line, Site.BRACE if ONLY_BRACES.fullmatch(self.text(line)) else Site.LINE,
                           is_first=index == 1)
            loops = WHOLE_LOOP.search(self.text(line)) is not None
            for instruction in machine.disassemble(start, end - 1) if (loops or line == last_line) and index else ():
                jump = re.match(r"(?:j\w+|b[.\w]*)\s.*?(0x[0-9a-f]+)", instruction["asm"]) if loops else None
                if re.match(r"(repz? )?ret", instruction["asm"]):
                    yield Site(self, instruction["addr"], line, Site.RETURN)
                elif jump is not None and self.run_start(index) < int(jump[1], 16) <= instruction["addr"]:
                    yield Site(self, int(jump[1], 16), line, Site.ROUND)

    def run_start(self, index: int) -> int:
        while index > 1 and self.entries[index - 1][1] == self.entries[index][1]:
            index -= 1
        return self.entries[index][0]


class Site:
    """An address to stop at. A round is of a loop that is all on one line."""

    LINE, BRACE, ROUND, RETURN = range(4)

    def __init__(self, function: Function, address: int, line: int, kind: int, is_first: bool = False) -> None:
        self.function, self.address, self.line, self.kind, self.is_first = function, address, line, kind, is_first
        self.scope: list[Variable] | None = None


class Program:
    def __init__(self, paths: list[str]) -> None:
        self.files = {os.path.realpath(path): index for index, path in enumerate(paths)}
        self.functions: list[Function] = []
        self.globals: dict[str, tuple[int, Variable]] = {}  # with their files
        self.lines: dict[int, list[str]] = {}
        tables = [table for path in paths for table in self.tables_of(path)]
        for table in tables:
            self.read_functions(table)
            self.read_globals(table)

    def file_of(self, table: Any) -> int | None:
        path = os.path.realpath(table.fullname())
        file = self.files.get(path)
        if file is not None and file not in self.lines:
            self.lines[file] = lines_of(path)
        return file

    def tables_of(self, path: str) -> list[Any]:
        try:
            places = gdb.decode_line(f'"{os.path.basename(path)}":1')[1]
        except gdb.error:  # it has no code
            return []
        return [place.symtab for place in places if self.file_of(place.symtab) == self.files[os.path.realpath(path)]]

    def read_functions(self, table: Any) -> None:
        file = self.files[os.path.realpath(table.fullname())]
        known = {function.block.start for function in self.functions}
        entries = sorted({entry.pc: entry.line for entry in table.linetable() if entry.line > 0}.items())
        while entries:
            block = gdb.block_for_pc(entries[0][0])
            while block is not None and block.function is None:
                block = block.superblock
            own = [entry for entry in entries if block is not None and entry[0] < block.end]
            entries = entries[max(len(own), 1):]
            if own and block.start not in known:
                function = Function(block, file, self.lines[file], own)
                self.functions += [function] if function.is_written() else []

    def read_globals(self, table: Any) -> None:
        for block in (table.global_block(), table.static_block()):
            for symbol in block:
                is_data = symbol.addr_class == gdb.SYMBOL_LOC_STATIC and not symbol.name.startswith(("__", "std::"))
                file = self.file_of(symbol.symtab) if is_data and symbol.line > 0 else None
                if file is not None:
                    self.globals[symbol.name] = (file, Variable(symbol, "", self.lines[file]))
