"""Function attributes, on a call or on its callee."""

from weakref import WeakKeyDictionary

from waveviz.ir.module import Module
from waveviz.ir.syntax import callee, keywords

# LLVM gives an intrinsic its attributes whether or not the text spells them out.
_TRAPS = ("llvm.trap", "llvm.ubsantrap")
_CALLEES: WeakKeyDictionary[Module, dict[str, frozenset[str]]] = WeakKeyDictionary()
_GROUPS: WeakKeyDictionary[Module, dict[str, frozenset[str]]] = WeakKeyDictionary()


def call_site_keywords(module: Module, call: str) -> frozenset[str]:
    """The attributes written after the arguments, directly or as a `#N` group."""
    tail = call.partition(", !")[0].partition(' [ "')[0].rpartition(")")[2]
    known = _GROUPS.setdefault(module, {})
    if tail not in known:
        known[tail] = keywords(module.expand_attributes(tail))
    return known[tail]


def callee_keywords(module: Module, symbol: str) -> frozenset[str]:
    known = _CALLEES.setdefault(module, {})
    if symbol not in known:
        defined = module.functions.get(symbol)
        line = defined.header if defined else module.declarations.get(symbol, "")
        known[symbol] = keywords(module.expand_attributes(line))
        if symbol in _TRAPS:
            known[symbol] |= {"cold", "noreturn"}
    return known[symbol]


def call_has(module: Module, call: str, attribute: str) -> bool:
    if attribute in call_site_keywords(module, call):
        return True
    target = callee(call) or ""
    return target.startswith("@") and attribute in callee_keywords(module, target[1:])
