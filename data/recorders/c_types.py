"""Makes a Shape for each type that gdb describes, or None for one that is no data, such as a stream.

libstdc++'s containers are read by their layout, which its ABI fixes. That needs neither its symbols nor its printers.
"""
from __future__ import annotations

import re
from typing import Any, Iterator

import gdb  # type: ignore[import]
from c_values import WORD, Array, Bits, Characters, Memory, Pointer, Record, Scalar, Sequence, Shape, String
from c_values import Unreadable, Walk, chain, span

INTEGERS = {1: "b", 2: "h", 4: "i", 8: "q"}
DEQUE_BLOCK = 512
TALLEST_TREE = 64

records: dict[str, Record] = {}


class Pairing(Record):
    """An item of a map."""

    def text(self, memory: Memory, address: int, depth: int) -> str:
        return ":".join(shape.text(memory, address + offset, depth) for _, offset, shape in self.fields)


def vector_walk(item: Shape) -> Walk:
    def walk(memory: Memory, address: int, most: int) -> range:
        start, end = memory.words(address, 2)
        return span(start, (end - start) // item.size, item, most)
    return walk


def deque_walk(item: Shape) -> Walk:
    def walk(memory: Memory, address: int, most: int) -> Iterator[int]:
        at, _, block_end, block, end = memory.words(address + 2 * WORD, 5)
        while at != end and most > 0:
            yield at
            at, most = at + item.size, most - 1
            if at == block_end:
                block += WORD
                at = memory.word(block)
                block_end = at + max(DEQUE_BLOCK // item.size, 1) * item.size
    return walk


def tree_walk(size: int) -> Walk:
    def walk(memory: Memory, address: int, most: int) -> Iterator[int]:
        node = memory.word(address + size - 4 * WORD)
        above: list[tuple[int, int]] = []
        while (node != 0 or above) and most > 0:
            if len(above) > TALLEST_TREE:
                raise Unreadable
            if node != 0:
                left, right = memory.words(node + 2 * WORD, 2)
                above.append((node, right))
                node = left
            else:
                here, node = above.pop()
                yield here + 4 * WORD
                most -= 1
    return walk


def list_walk(memory: Memory, address: int, most: int) -> Iterator[int]:
    return chain(memory, memory.word(address), 0, address, 2 * WORD, most)


def hash_walk(memory: Memory, address: int, most: int) -> Iterator[int]:
    return chain(memory, memory.word(address + 2 * WORD), 0, 0, WORD, most)


def fields_of(kind: Any, start: int = 0) -> Iterator[tuple[str, int, Any]]:
    """With those of its bases, and without static ones and bit fields."""
    for field in kind.strip_typedefs().fields():
        if getattr(field, "bitpos", None) is None or field.bitsize != 0:
            continue
        if field.is_base_class:
            yield from fields_of(field.type, start + field.bitpos // 8)
        elif field.name:
            yield field.name, start + field.bitpos // 8, field.type


def tuple_of(record: Record, parts: list[tuple[int, Any]]) -> Shape | None:
    for offset, kind in parts:
        shape = shape_of(kind)
        if shape is None:
            return None
        record.add("", offset, shape)
    return record


def library_shape(name: str, kind: Any) -> Shape | None:
    if name == "basic_string":
        return String()
    if name == "bitset":
        return Bits(kind.sizeof, int(kind.template_argument(0)))
    if name in ("queue", "stack", "priority_queue", "array"):
        return shape_of(next(fields_of(kind))[2])
    if name in ("pair", "tuple"):
        parts = [(offset, part) for _, offset, part in fields_of(kind)]
        return tuple_of(Record(kind.sizeof), parts if name == "pair" else parts[::-1])
    if not re.fullmatch("vector|deque|list|(unordered_)?(multi)?(set|map)", name):
        return None
    key = kind.template_argument(0)
    item = shape_of(key)
    if name.endswith("map"):
        value = kind.template_argument(1)
        item = tuple_of(Pairing(0), [(0, key), (-(-key.sizeof // value.alignof) * value.alignof, value)])
    if item is None:
        return None
    if name == "vector" and isinstance(item, Scalar) and item.code == "?":
        return Bits(kind.sizeof, None)
    if name in ("vector", "deque", "list"):
        walk = vector_walk(item) if name == "vector" else deque_walk(item) if name == "deque" else list_walk
        return Sequence(kind.sizeof, item, walk)
    is_sorted = not name.startswith("unordered")
    return Sequence(kind.sizeof, item, tree_walk(kind.sizeof) if is_sorted else hash_walk, "{}", is_sorted)


def struct_shape(kind: Any) -> Shape | None:
    name = kind.tag or ""
    library = re.match(r"std::(?:__cxx11::)?(\w+)", name)
    if library is not None:
        return library_shape(library[1], kind)
    if name.startswith("_") or kind.sizeof == 0:
        return None
    if name in records:
        return records[name]
    record = Record(kind.sizeof)
    if name:
        records[name] = record
    for field, offset, part in fields_of(kind):
        plain = part.strip_typedefs()
        if plain.code == gdb.TYPE_CODE_PTR and name and plain.target().strip_typedefs().tag == name:
            record.link = offset if record.link is None else record.link
        elif not field.startswith(("__", "_vptr")):
            shape = shape_of(part, follows_links=True)
            if shape is not None:
                record.add(field, offset, shape)
    if record.fields:
        return record
    records.pop(name, None)
    return None


def make_shape(kind: Any, follows_links: bool) -> Shape | None:
    if kind.code == gdb.TYPE_CODE_BOOL:
        return Scalar("?")
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM) and kind.sizeof in INTEGERS:
        code = INTEGERS[kind.sizeof]
        return Scalar(code.upper() if "unsigned" in str(kind) else code)
    if kind.code == gdb.TYPE_CODE_FLT and kind.sizeof <= 8:
        return Scalar("d" if kind.sizeof == 8 else "f")
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return struct_shape(kind)
    is_pointer = kind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    item = shape_of(kind.target()) if is_pointer or kind.code == gdb.TYPE_CODE_ARRAY else None
    if item is None or item.size == 0:
        return None
    if is_pointer:
        return Pointer(item, follows_links)
    is_char = isinstance(item, Scalar) and item.code == "b"
    return (Characters if is_char else Array)(item, kind.sizeof // item.size)


def shape_of(kind: Any, follows_links: bool = False) -> Shape | None:
    """A pointer that follows links is a chain's head. One in a local variable is more often one node."""
    try:
        return make_shape(kind.strip_typedefs(), follows_links)
    except (RuntimeError, StopIteration):  # gdb has only the type's name
        return None
