"""Readable function names."""

import re

import pycxxfilt

from waveviz.model.limits import MAX_DEMANGLED_SYMBOL

_OPENMP_KERNEL = re.compile(r"__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.+)_l(\d+)(\w*)")
_TOKEN = re.compile(
    r"\(anonymous namespace\)::|operator\s*(?:\(\)|[^\w\s(]+|\w+)|->|[<>()]|[^<>()o-]+|."
)


def demangle(symbol: str) -> str:
    if len(symbol) > MAX_DEMANGLED_SYMBOL:
        return symbol
    try:
        return pycxxfilt.demangle(symbol) or symbol
    except ValueError:
        return symbol


def short_name(symbol: str) -> str:
    """The qualified name, without return type, template arguments or parameters."""
    if kernel := _OPENMP_KERNEL.fullmatch(symbol):
        return f"{short_name(kernel[1])}:{kernel[2]}{kernel[3]} (omp target)"
    name = demangle(symbol)
    if name == symbol:
        return symbol
    kept, depth = [], 0
    for token in _TOKEN.findall(name):
        if token in "<(":
            depth += 1
        elif token in ">)":
            depth -= 1
        elif depth == 0 and not token.startswith("(anonymous"):
            kept.append(token.replace(" ", "\0") if token.startswith("operator") else token)
    words = re.sub(r" (?:const|volatile|&&?)\b|[ &]+$", "", "".join(kept)).split()
    return words[-1].lstrip("*&").replace("\0", " ") if words else name
