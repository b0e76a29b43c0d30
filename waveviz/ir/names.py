"""Readable function names."""

import re
from collections import Counter
from collections.abc import Sequence

import pycxxfilt

from waveviz.model.limits import MAX_DEMANGLED_SYMBOL

_OPENMP_KERNEL = re.compile(r"__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.+)_l(\d+)(\w*)")
_TOKEN = re.compile(
    r"\(anonymous namespace\)::|operator\s*(?:\(\)|[^\w\s(]+|\w+)|->|[<>()]|[^<>()o-]+|."
)


def demangle(symbol: str) -> str:
    # The demangler also reads bare types, and would turn a C function `f` into `float`.
    if not symbol.startswith("_Z") or len(symbol) > MAX_DEMANGLED_SYMBOL:
        return symbol
    try:
        return pycxxfilt.demangle(symbol) or symbol
    except ValueError:
        return symbol


def short_name(symbol: str, *, templates: bool = False) -> str:
    """The qualified name, without return type or parameters."""
    if kernel := _OPENMP_KERNEL.fullmatch(symbol):
        return f"{short_name(kernel[1], templates=templates)}:{kernel[2]}{kernel[3]} (omp target)"
    name = demangle(symbol)
    if name == symbol:
        return symbol
    kept: list[str] = []
    brackets: list[str] = []
    for token in _TOKEN.findall(name):
        if token in "<(":
            brackets.append(token)
        nested = bool(brackets)
        if (not nested or (templates and brackets[0] == "<")) and "(anonymous" not in token:
            # Spaces inside the name are hidden, so that those left set off the return type.
            kept.append(
                token.replace(" ", "\0") if nested or token.startswith("operator") else token
            )
        if token in ">)":
            del brackets[-1:]
    words = re.sub(r" (?:const|volatile|&&?)\b|[ &]+$", "", "".join(kept)).split()
    return words[-1].lstrip("*&").replace("\0", " ") if words else name


def distinct_names(functions: Sequence[tuple[str, str]]) -> list[str]:
    """For each (symbol, module), the shortest form of its name that no other has."""
    symbols = list(dict.fromkeys(symbol for symbol, _ in functions))
    names = {symbol: short_name(symbol) for symbol in symbols}
    for longer in (lambda symbol: short_name(symbol, templates=True), demangle):
        holders = Counter(names.values())
        names |= {symbol: longer(symbol) for symbol in symbols if holders[names[symbol]] > 1}
    holders = Counter(names[symbol] for symbol, _ in functions)
    return [
        names[symbol] if holders[names[symbol]] == 1 else f"{names[symbol]} ({module})"
        for symbol, module in functions
    ]


def block_name(label: str) -> str:
    """For a sentence, where a bare number would read as a count."""
    return f"block %{label}" if label.isdecimal() else label
