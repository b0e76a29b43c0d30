"""Tells whether a function changed, without being misled by the renumbering of metadata."""

import re
from typing import NamedTuple

from waveviz.ir.module import Function, Module
from waveviz.ir.pass_log import text_digest

RENUMBERED = re.compile(r" [!#]\d+")
PROFILE_NODE = re.compile(
    r"(!(?:prof|wave\.profile(?:\.block)?|(?:block\.|branch\.)?uniformity\.profile))\s+(!\d+|!(?=\{))"
)


class Fingerprint(NamedTuple):
    code: int
    profile: int | None
    """None if the function has no profile metadata."""
    whole: bool
    """Every profile node that it refers to is defined."""


def fingerprint(function: Function) -> Fingerprint:
    return _resolve(function, *_scan(function.text()))


class Fingerprinter:
    """For one dump after another. Most functions' text is the same as last time."""

    def __init__(self) -> None:
        self._scans: dict[int, tuple[int, list[str]]] = {}

    def of(self, module: Module) -> dict[str, Fingerprint]:
        known, self._scans = self._scans, {}
        fingerprints = {}
        for symbol, function in module.functions.items():
            text = function.text()
            key = text_digest(text)
            self._scans[key] = scan = known.get(key) or _scan(text)
            fingerprints[symbol] = _resolve(function, *scan)
        return fingerprints


def _scan(text: str) -> tuple[int, list[str]]:
    return text_digest(RENUMBERED.sub("", text)), [node for _, node in PROFILE_NODE.findall(text)]


def _resolve(function: Function, code: int, references: list[str]) -> Fingerprint:
    if not references:
        return Fingerprint(code, None, whole=True)
    definition = function.module.metadata.definition
    nodes = [definition(reference) or "" for reference in references]
    return Fingerprint(
        code, text_digest("".join(nodes)), all(n.endswith(("}", "!")) for n in nodes)
    )
