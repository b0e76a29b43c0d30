"""Names that tell a run's functions apart, and are as short as that allows."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from waveviz.ir.names import demangle, short_name, trimmed, without_inline_namespaces
from waveviz.support.phrases import numbered

_LONGEST = 72
_QUALIFIER = re.compile(r"\b\w+::")


class DistinctNames:
    """For each (symbol, module), the shortest form of its name that no other has."""

    def __init__(self, functions: Sequence[tuple[str, str]]) -> None:
        self._qualified = {symbol: short_name(symbol) for symbol, _ in functions}
        self._namesakes = defaultdict(list)
        for function in functions:
            self._namesakes[self._qualified[function[0]]].append(function)
        self._holders = Counter(map(trimmed, self._namesakes))
        self._names: dict[tuple[str, str], str] = {}

    def of(self, function: tuple[str, str]) -> str:
        """Telling namesakes apart is slow, so it waits until one of them is shown."""
        if function not in self._names:
            name = self._qualified[function[0]]
            namesakes = self._namesakes[name]
            if self._holders[trimmed(name)] == 1:
                name = trimmed(name)
            names = _across_modules(name, namesakes) if namesakes[1:] else {function: name}
            # Instances of a Rust generic can differ in their hashes alone.
            self._names |= dict(zip(names, numbered(list(names.values())), strict=True))
        return self._names[function]


def distinct_names(functions: Sequence[tuple[str, str]]) -> list[str]:
    return list(map(DistinctNames(functions).of, functions))


def distinct_ends(paths: Collection[str]) -> dict[str, str]:
    """For each path, the shortest end of it that no other has."""

    def ends(path: str) -> list[str]:
        parts = path.split("/")
        return ["/".join(parts[-size:]) for size in range(1, min(len(parts), 8) + 1)]

    holders = Counter(end for path in paths for end in ends(path))
    return {path: next((end for end in ends(path) if holders[end] == 1), path) for path in paths}


def _across_modules(name: str, functions: Sequence[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """By template arguments if they are short and do it alone, else first by their modules."""
    forms = {function: short_name(function[0], templates=True) for function in functions}
    if len(set(forms.values())) == len(forms) and max(map(len, forms.values())) <= _LONGEST:
        return forms
    by_module = defaultdict(list)
    for symbol, module in forms:
        by_module[module].append(symbol)
    names: dict[tuple[str, str], str] = {}
    for module, symbols in by_module.items():
        own = _told_apart(name, symbols) if len(symbols) > 1 else {symbols[0]: name}
        suffix = f" ({module})" if len(by_module) > 1 else ""
        names |= {(symbol, module): form + suffix for symbol, form in own.items()}
    return names


def _told_apart(name: str, symbols: Sequence[str]) -> dict[str, str]:
    """By template arguments, else by parameters. Of long ones, only those that differ stay."""
    forms = {symbol: short_name(symbol, templates=True) for symbol in symbols}
    holders = Counter(forms.values())
    forms |= {s: without_inline_namespaces(demangle(s)) for s in symbols if holders[forms[s]] > 1}
    if max(map(len, forms.values())) <= _LONGEST:
        return forms
    names = {}
    for symbol, own in _differences({s: _arguments(form) for s, form in forms.items()}).items():
        opening, closing = "<>" if forms[symbol].endswith(">") else "()"
        names[symbol] = name + opening + "...".join(["", *own, ""]) + closing
    return names


def _arguments(demangled: str) -> list[str]:
    pieces = re.split(r"[<>(),]", _QUALIFIER.sub("", demangled))
    return [piece.strip() for piece in pieces if piece.strip()]


def _differences(lists: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """For each list, its items at the places where it parts from others."""
    found: dict[str, list[str]] = {key: [] for key in lists}
    pending = [(list(lists), 0)]
    while pending:
        keys, at = pending.pop()
        groups = defaultdict(list)
        for key in keys:
            groups["".join(lists[key][at : at + 1])].append(key)
        groups_with_more = [(item, group) for item, group in groups.items() if item]
        for item, group in groups_with_more:
            for key in group if len(groups) > 1 else ():
                found[key].append(item)
            if len(group) > 1:
                pending.append((group, at + 1))
    return found
