"""Python's values as a recording's text. None of the program's own code is run to get it."""
from __future__ import annotations

import marshal
import sys
from array import array
from collections import deque
from itertools import islice
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from recording import DEEPEST, LEFT_OUT, LONGEST_ROW_OF_A_LIST, LONGEST_STRING, quoted

SEQUENCES = (list, deque, bytearray, array)
CONTAINERS = (*SEQUENCES, set, frozenset, dict)
PLAIN = frozenset((int, bool, float, complex, str, bytes, type(None)))
LARGEST_BITS = 256


def start_of(items: Any, count: int) -> Any:
    kind = type(items)
    if kind is list or kind is tuple:
        return items[:count]
    base: Any = next(base for base in (*CONTAINERS, tuple) if issubclass(kind, base))
    return list(islice(base.__iter__(items), count))


def is_row(value: Any) -> bool:
    return type(value) in SEQUENCES and len(value) > LONGEST_ROW_OF_A_LIST


class Describer:
    def __init__(self, extent: int, length: int, users_files: dict[str, int]) -> None:
        self.extent, self.length, self.users_files = extent, length, users_files
        self.users_classes: dict[type, bool] = {}
        self.known: dict[tuple[str, str], tuple[bytes, str | None]] = {}

    def is_users(self, kind: type) -> bool:
        if kind not in self.users_classes:
            # runpy's module, which a stub loads the user's file as, is gone by now.
            is_own = kind is SimpleNamespace or kind.__module__ == "<run_path>" or getattr(
                sys.modules.get(kind.__module__), "__file__", None) in self.users_files
            self.users_classes[kind] = is_own and not issubclass(kind, (type, tuple, *PLAIN, *CONTAINERS))
        return self.users_classes[kind]

    def fields(self, value: Any) -> list[tuple[str, Any]]:
        found: list[tuple[str, Any]] = []
        for kind in type(value).__mro__:
            for name, slot in vars(kind).items() if "__slots__" in vars(kind) else ():
                try:
                    found += [(name, slot.__get__(value))] if type(slot) is MemberDescriptorType else []
                except AttributeError:
                    pass
        try:
            found += object.__getattribute__(value, "__dict__").items()
        except AttributeError:
            pass
        return [field for field in found if str(field[0]).isidentifier() and not field[0].startswith("__")]

    def unwrapped(self, value: Any) -> Any:
        """A library's container as a plain one."""
        module = type(value).__module__
        if module == "queue":
            return getattr(value, "queue", value)
        if module == "numpy" and hasattr(value, "ndim"):
            cuts = (slice(self.length if value.ndim == 1 else self.extent),) * value.ndim
            return value[cuts].tolist()
        return value

    def corner(self, value: Any) -> Any:
        if not isinstance(value, SEQUENCES):
            return value
        rows = start_of(value, 2)
        # A table that is counted from 1 may have anything for its first row.
        if rows and (is_row(rows[0]) or is_row(rows[-1])):
            return [start_of(row, self.extent) if type(row) in SEQUENCES else row
                    for row in start_of(value, self.extent)]
        return start_of(value, self.length)

    def text(self, value: Any, depth: int = 0) -> str | None:
        """None for what is not data."""
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() < LARGEST_BITS else LEFT_OUT
        if kind is bool or value is None:
            return "null" if value is None else "true" if value else "false"
        if kind is float:
            return repr(value)
        if kind is str:
            return quoted(value)
        if kind is bytes:
            return quoted(value[:LONGEST_STRING].decode("utf-8", "replace"))
        if kind is complex:
            return "(%g,%g)" % (value.real, value.imag)
        if depth > DEEPEST:
            return LEFT_OUT
        if issubclass(kind, SEQUENCES):
            return "[" + ",".join(self.texts(self.corner(value), depth)) + "]"
        if issubclass(kind, tuple):
            items = start_of(value, self.length)
            names = getattr(kind, "_fields", None)
            return self.record(list(zip(names, items)), depth) if names else (
                "(" + ",".join(self.texts(items, depth)) + ")")
        if issubclass(kind, (set, frozenset)):
            texts = self.texts(start_of(value, self.length), depth)
            return "{" + ",".join(sorted(texts, key=lambda text: (len(text), text))) + "}"
        if issubclass(kind, dict):
            pairs = zip(self.texts(start_of(value, self.length), depth),
                        self.texts(list(islice(dict.values(value), self.length)), depth))
            return "{" + ",".join(key + ":" + item for key, item in pairs) + "}"
        if issubclass(kind, int):
            return int.__repr__(value)
        if self.is_users(kind):
            return self.record(self.fields(value), depth + 1)
        plain = self.unwrapped(value)
        return self.text(plain, depth) if plain is not value else None

    def texts(self, items: Any, depth: int) -> list[str]:
        return [self.text(item, depth + 1) or LEFT_OUT for item in items]

    def record(self, fields: list[tuple[str, Any]], depth: int) -> str:
        texts = ((name, self.text(item, depth + 1)) for name, item in fields)
        return "(" + ",".join(f"{name}={text}" for name, text in texts if text is not None) + ")"

    def remembered_text(self, key: tuple[str, str], value: Any) -> str | None:
        """Most lines change no container, and marshal tells so many times faster than the text would."""
        kind = type(value)
        if kind is list or kind is deque:
            part = self.corner(value)
        elif kind is tuple or (kind is dict or kind is set) and len(value) <= self.length:
            part = value
        else:
            return self.text(value)
        try:
            imprint = marshal.dumps(part, 2)
        except ValueError:
            return self.text(value)
        known = self.known.get(key)
        if known is None or known[0] != imprint:
            known = self.known[key] = (imprint, self.text(value))
        return known[1]

    def holds_containers(self, value: Any, depth: int = 0) -> bool:
        return depth < 2 and self.is_users(type(value)) and any(
            issubclass(type(self.unwrapped(item)), CONTAINERS) or self.holds_containers(item, depth + 1)
            for _, item in self.fields(value))

    def variables(self, function: str, name: str, value: Any) -> list[tuple[str, str]]:
        """Names and texts. A class, or an object that holds containers, is a variable for each field."""
        if name == "self" and self.is_users(type(value)) or name.count(".") < 2 and self.holds_containers(value):
            return [found for field, item in self.fields(value)
                    for found in self.variables(function, f"{name}.{field}", item)]
        if type(value) is type and self.is_users(value) and "." not in name:
            return [found for field, item in vars(value).items() if not field.startswith("__")
                    for found in self.variables(function, f"{name}.{field}", item)]
        text = self.remembered_text((function, name), value)
        return [(name, text)] if text is not None else []
