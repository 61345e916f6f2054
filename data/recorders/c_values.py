"""C's and C++'s values as a recording's text, read straight from the program's memory.

A Shape knows how one type is laid out. c_types.py makes them.
"""
from __future__ import annotations

import os
import re
import struct
from typing import Any, Callable, Iterable, Iterator

from recording import DEEPEST, LEFT_OUT, LONGEST_ROW_OF_A_LIST, LONGEST_STRING, quoted

WORD = struct.calcsize("P")
LARGEST_BLOCK = 1 << 32


class Unreadable(Exception):
    """A pointer leads nowhere, or a container is not made yet."""


class Memory:
    """It notes what was read for a text, since the same bytes would give the same text again."""

    def __init__(self, process: int, extent: int, length: int) -> None:
        self.file = os.open(f"/proc/{process}/mem", os.O_RDONLY)
        self.extent, self.length = extent, length
        self.arrays: dict[int, int] = {}  # the bytes of each array that has a name, by its address
        self.readings: list[tuple[int, bytes]] = []

    def read(self, address: int, size: int) -> bytes:
        try:
            data = os.pread(self.file, size, address)
        except (OSError, OverflowError):
            raise Unreadable from None
        if len(data) < size:
            raise Unreadable
        self.readings.append((address, data))
        return data

    def words(self, address: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"{count}P", self.read(address, count * WORD))

    def word(self, address: int) -> int:
        return self.words(address, 1)[0]

    def still_holds(self, readings: list[tuple[int, bytes]]) -> bool:
        try:
            for address, data in readings:
                if os.pread(self.file, len(data), address) != data:
                    return False
        except OSError:
            return False
        return True

    def block_size(self, address: int) -> int:
        """Of the array or the block from glibc's malloc() that starts here; 0 if none seems to."""
        if address in self.arrays or address % (2 * WORD) != 0:
            return self.arrays.get(address, 0)
        header, link = self.words(address - WORD, 2)
        size, is_mapped = header & ~7, header & 2
        if not 4 * WORD <= size < LARGEST_BLOCK or size % (2 * WORD) != 0:
            return 0
        if is_mapped:
            return size - 2 * WORD if (address - 2 * WORD) % 4096 == size % 4096 == 0 else 0
        # A block that has been freed starts with a disguised link to the next such, if there is one.
        link ^= address >> 12
        if link == 0 or abs(link - address) < 1 << 26 and link % (2 * WORD) == 0:
            raise Unreadable
        try:
            return size - WORD if self.word(address - WORD + size) & 1 else 0
        except Unreadable:
            return 0


class Shape:
    size = 0
    is_plain = True  # it has no destructor, so it can still be read as its scope ends
    is_container = False

    def text(self, memory: Memory, address: int, depth: int) -> str:
        raise NotImplementedError

    def texts(self, memory: Memory, addresses: Iterable[int], depth: int) -> list[str]:
        return [self.text(memory, address, depth) for address in addresses]

    def row(self, memory: Memory, address: int, most: int) -> Iterable[int] | None:
        """The addresses of its first items, if it is a list."""
        return None

    def row_text(self, memory: Memory, address: int, depth: int) -> str:
        return self.text(memory, address, depth)

    def variables(self, memory: Memory, name: str, address: int) -> list[tuple[str, str]]:
        return [(name, self.text(memory, address, 0))]


class Scalar(Shape):
    def __init__(self, code: str) -> None:
        self.code, self.size = code, struct.calcsize(code)
        self.name: Callable[[Any], str] = (
            ("false", "true").__getitem__ if code == "?" else "%.9g".__mod__ if code == "f" else repr)

    def text(self, memory: Memory, address: int, depth: int) -> str:
        return self.name(struct.unpack(self.code, memory.read(address, self.size))[0])

    def texts(self, memory: Memory, addresses: Iterable[int], depth: int) -> list[str]:
        if not isinstance(addresses, range) or not addresses:
            return super().texts(memory, addresses, depth)
        data = memory.read(addresses.start, len(addresses) * self.size)
        return list(map(self.name, struct.unpack(f"{len(addresses)}{self.code}", data)))


class String(Shape):
    size, is_plain = 4 * WORD, False

    def text(self, memory: Memory, address: int, depth: int) -> str:
        start, length = memory.words(address, 2)
        return quoted(memory.read(start, min(length, 4 * LONGEST_STRING)).decode("utf-8", "replace"))


class Record(Shape):
    def __init__(self, size: int) -> None:
        self.size = size
        self.fields: list[tuple[str, int, Shape]] = []  # a tuple's have no names
        self.link: int | None = None  # where it points to another of its kind

    def add(self, name: str, offset: int, shape: Shape) -> None:
        self.fields.append((name, offset, shape))
        self.is_plain = self.is_plain and shape.is_plain
        self.is_container = self.is_container or shape.is_container and name != ""

    def text(self, memory: Memory, address: int, depth: int) -> str:
        return LEFT_OUT if depth > DEEPEST else "(" + ",".join(
            (name and name + "=") + shape.text(memory, address + offset, depth + 1)
            for name, offset, shape in self.fields) + ")"

    def variables(self, memory: Memory, name: str, address: int) -> list[tuple[str, str]]:
        if name != "this" and not self.is_container or name.count(".") > 1:
            return super().variables(memory, name, address)
        found = []
        for field, offset, shape in self.fields:
            try:
                found += shape.variables(memory, f"{name}.{field}", address + offset)
            except Unreadable:
                pass
        return found


Walk = Callable[[Memory, int, int], Iterable[int]]


class Sequence(Shape):
    is_container = True

    def __init__(self, size: int, item: Shape, walk: Walk, brackets: str = "[]", is_sorted: bool = True) -> None:
        self.size, self.item, self.walk, self.brackets, self.is_sorted = size, item, walk, brackets, is_sorted
        self.is_plain = False

    def row(self, memory: Memory, address: int, most: int) -> Iterable[int] | None:
        return self.walk(memory, address, most) if self.brackets == "[]" else None

    def join(self, texts: list[str]) -> str:
        ordered = texts if self.is_sorted else sorted(texts, key=lambda text: (len(text), text))
        return self.brackets[0] + ",".join(ordered) + self.brackets[1]

    def row_text(self, memory: Memory, address: int, depth: int) -> str:
        return self.join(self.item.texts(memory, self.walk(memory, address, memory.extent), depth + 1))

    def text(self, memory: Memory, address: int, depth: int) -> str:
        if depth > DEEPEST:
            return LEFT_OUT
        # A table that is counted from 1 may have nothing for its first row.
        for first in self.row(memory, address, 2) or () if self.item.is_container else ():
            if len(list(self.item.row(memory, first, LONGEST_ROW_OF_A_LIST + 1) or ())) > LONGEST_ROW_OF_A_LIST:
                rows = self.walk(memory, address, memory.extent)
                return self.join([self.item.row_text(memory, row, depth + 1) for row in rows])
        return self.join(self.item.texts(memory, self.walk(memory, address, memory.length), depth + 1))


def span(start: int, count: int, item: Shape, most: int) -> range:
    if not 0 <= count < LARGEST_BLOCK:
        raise Unreadable
    return range(start, start + min(count, most) * item.size, item.size)


def text_of_characters(data: bytes) -> str | None:
    start = data.split(b"\0")[0]
    return quoted(start.decode()) if re.fullmatch(rb"[\s -~]+", start) else None


class Array(Sequence):
    def __init__(self, item: Shape, count: int) -> None:
        super().__init__(count * item.size, item, lambda _, address, most: span(address, count, item, most))
        self.is_plain = item.is_plain


class Characters(Array):
    """A string if it looks like one. As often, it is a table of small numbers."""

    def text(self, memory: Memory, address: int, depth: int) -> str:
        data = memory.read(address, min(self.size, LONGEST_STRING))
        return text_of_characters(data) or super().text(memory, address, depth)


class Bits(Shape):
    """A bitset, or with no count a vector<bool>."""

    is_container = True

    def __init__(self, size: int, count: int | None) -> None:
        self.size, self.count, self.is_plain = size, count, count is not None

    def row(self, memory: Memory, address: int, most: int) -> range:
        if self.count is not None:
            return range(8 * address, 8 * address + min(self.count, most))
        start, _, end, more = memory.words(address, 4)
        return range(8 * start, min(8 * end + more % (8 * WORD), 8 * start + most))

    def cut(self, memory: Memory, address: int, most: int) -> str:
        bits = self.row(memory, address, most)
        number = int.from_bytes(memory.read(bits.start // 8, (len(bits) + 7) // 8), "little") if bits else 0
        return "[" + ",".join("true" if number >> bit & 1 else "false" for bit in range(len(bits))) + "]"

    def row_text(self, memory: Memory, address: int, depth: int) -> str:
        return self.cut(memory, address, memory.extent)

    def text(self, memory: Memory, address: int, depth: int) -> str:
        return self.cut(memory, address, memory.length)


class Pointer(Sequence):
    """A list if it points at the start of an array or a block of several, or at a chain. Else what it points at."""

    def __init__(self, item: Shape, follows_links: bool) -> None:
        super().__init__(WORD, item, lambda memory, address, most: self.row(memory, address, most) or ())
        self.is_plain, self.follows_links = True, follows_links

    def row(self, memory: Memory, address: int, most: int) -> Iterable[int] | None:
        start = memory.word(address)
        if isinstance(self.item, Record) and self.item.link is not None and self.follows_links:
            return list(chain(memory, start, self.item.link, 0, 0, most))
        size = memory.block_size(start) if start != 0 else 0
        count = size // self.item.size
        if isinstance(self.item, Record) and start not in memory.arrays and (count < 2 or size <= 3 * WORD):
            return None
        # A block is a little larger than was asked for.
        if isinstance(self.item, Pointer) and 0 < count <= most and memory.word(start + (count - 1) * WORD) == 0:
            count -= 1
        return span(start, count, self.item, most) if count > 0 else None

    def row_text(self, memory: Memory, address: int, depth: int) -> str:
        try:
            is_list = self.row(memory, address, 1) is not None
            return super().row_text(memory, address, depth) if is_list else self.text(memory, address, depth)
        except Unreadable:
            return "null"

    def text(self, memory: Memory, address: int, depth: int) -> str:
        start = memory.word(address)
        try:
            is_text = start != 0 and isinstance(self.item, Scalar) and self.item.code == "b"
            text = text_of_characters(memory.read(start, LONGEST_STRING)) if is_text else None
            if text is None and self.row(memory, address, 1) is not None:
                return super().text(memory, address, depth)
            return text or (self.item.text(memory, start, depth + 1) if start != 0 else "null")
        except Unreadable:
            if depth == 0:
                raise
            return "null"

    def variables(self, memory: Memory, name: str, address: int) -> list[tuple[str, str]]:
        start = memory.word(address)
        if start != 0 and (name == "this" or self.row(memory, address, 1) is None and isinstance(self.item, Record)):
            return self.item.variables(memory, name, start)
        return super().variables(memory, name, address)


def chain(memory: Memory, node: int, link: int, end: int, item: int, most: int) -> Iterator[int]:
    while node != end and most > 0:
        yield node + item
        node, most = memory.word(node + link), most - 1
