"""Finds the function that a user means."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.inlined import InlinedFunction, Inlining, definition_names
from waveviz.ir.names import short_name, source_names, template_name, without_inline_namespaces
from waveviz.model.errors import WavevizError
from waveviz.support.phrases import listed

_MOST_CHOICES = 20


class Named(Protocol):
    @property
    def symbol(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def short_name(self) -> str: ...


F = TypeVar("F", bound=Named)


class UnknownName(WavevizError):
    pass


class AmbiguousName(WavevizError):
    def __init__(self, name: str, choices: Sequence[str], matches: int) -> None:
        """Each of the `choices` names one function. They are the first of so many `matches`."""
        lines = [shlex.quote(choice) for choice in choices]
        if matches > len(choices):
            lines.append(f"and {matches - len(choices):,} more")
        fix = "\n  ".join(["Choose one:", *lines])
        super().__init__(f"{name} could be any of {matches} functions", fix=fix)
        self.choices = choices


def function_keys(symbols: Sequence[str]) -> list[str]:
    """Each symbol, numbered if it is shared."""
    holders, seen = Counter(symbols), Counter[str]()
    keys = []
    for symbol in symbols:
        seen[symbol] += 1
        keys.append(symbol if holders[symbol] == 1 else f"{symbol}#{seen[symbol]}")
    return keys


def find_function(keys: Mapping[F, str], name: str, others: Sequence[str] = ()) -> F:
    """`others` are further names to suggest."""
    matches = _matches(keys, name)
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise _ambiguous(keys, name, matches)
    from difflib import get_close_matches

    known = list(dict.fromkeys([*(function.short_name for function in keys), *others]))
    close = get_close_matches(name[:200], [each for each in known if len(each) < 200], n=5) or known
    advice = f"Try one of: {listed(close, _MOST_CHOICES)}."
    raise UnknownName(
        f"no function is named {name}", fix=advice if close else "Add the IR that defines it."
    )


def find_code(
    keys: Mapping[FunctionResult, str], inlining: Inlining, name: str
) -> tuple[FunctionResult | None, InlinedFunction | None]:
    """The function of that name if the IR defines one, and its inlined copies if only they ran."""
    if matches := _matches(keys, name):
        function = matches[0]
        is_exact = name in (function.symbol, keys[function], function.name, function.short_name)
        namesakes = [] if is_exact and not matches[1:] else inlining.namesakes(name, matches)
        if matches[1:] or namesakes:
            raise _ambiguous(keys, name, matches, namesakes)
        return function, None if function.ran else inlining.copies_of(function)
    if inlined := _find_inlined(inlining, name):
        return None, inlined
    names = [template_name(each.name) for each in inlining.definitions]
    return find_function(keys, name, names), None


def _ambiguous(
    keys: Mapping[F, str], name: str, matches: Sequence[F], inlined: Sequence[str] = ()
) -> AmbiguousName:
    shown = matches[:_MOST_CHOICES]
    choices = [f.short_name if _matches(keys, f.short_name) == [f] else keys[f] for f in shown]
    return AmbiguousName(name, [*choices, *inlined][:_MOST_CHOICES], len(matches) + len(inlined))


def _matches(keys: Mapping[F, str], name: str) -> list[F]:
    """By the symbol or key, then the demangled name, then the short name, then the source's."""
    plain = without_inline_namespaces(name)
    for fits in (
        lambda f: name in (f.symbol, keys[f]),
        lambda f: name == f.name,
        lambda f: plain == f.short_name,
        lambda f: plain in (short_name(f.symbol), short_name(f.symbol, templates=True)),
        lambda f: plain in source_names(f.symbol),
    ):
        if matches := list(filter(fits, keys)):
            return matches
    return []


def _find_inlined(inlining: Inlining, typed: str) -> InlinedFunction | None:
    """`typed` may be any of the `definition_names`."""
    qualified, _, place = typed.partition("@")
    name = qualified[template_name(qualified).rfind(":") + 1 :]
    found = [
        each
        for each in inlining.named(name)
        if place in ("", each.place, f"{each.path}:{each.line}")
    ]
    in_order = sorted(found, key=lambda each: (each.path, each.line))
    choices = list(dict.fromkeys(definition_names(in_order).values()))
    if len(choices) > 1:
        raise AmbiguousName(typed, choices[:_MOST_CHOICES], len(choices))
    return inlining.function(name, found) if found else None
