"""Takes one line of IR apart, and puts it together again.

    %old = atomicrmw volatile add ptr %p, i32 1 seq_cst, align 4, !dbg !7
    result opcode    flags        operands      rest              attachments

It reads instructions, global variables, and the `define` and `declare` lines of functions. To
rewrite one, print `parse(line)._replace(...)`. `syntax.opcode` and `syntax.callee` are several
times faster, so ask them first which lines matter.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from waveviz.ir.syntax import NAME, attachment, split_operands, terms, unquote

_RESULT = re.compile(rf"([%@]{NAME})\s*=\s*")
_TYPE = re.compile(
    r"(?:i\d+|ptr|void|half|b?float|double|fp128|x86_\w+(?<!cc)|ppc_fp128|label|token|metadata)\**\Z"
    r"|[%<{[]|target\("
)
_LITERAL = re.compile(
    r'[-+\d%@!<{["]|c"|[usf]0x|(?:true|false|null|none|undef|poison|zeroinitializer|inf)\Z'
)
_SPACE = re.compile(r"addrspace\((\d+)\)\Z")
_VECTOR = re.compile(r"<\s*(\d+) x (.*?)\s*>")
_INTEGER_TYPE = re.compile(r"i(\d{1,4})")
# A phi's type may have brackets too, and a constant may have commas.
_INCOMING = re.compile(
    rf'"[^"]*+"|\[(?!\s*\d+ x )\s*((?:"[^"]*+"|[^",]++|,(?!\s*%{NAME}\s*\]))*)(?:,\s*%({NAME}))?'
)
_INTEGER = re.compile(r"-?\d{1,400}")

# NVIDIA and AMD number these address spaces alike.
GLOBAL_SPACE, SHARED_SPACE, CONSTANT_SPACE, LOCAL_SPACE = 1, 3, 4, 5
COMPARISONS = frozenset(("icmp", "fcmp"))
BINARY_OPERATORS = frozenset(
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem".split()
)
_CALLS = frozenset(("call", "invoke", "callbr", "define", "declare"))
_TAIL = frozenset(("tail", "musttail", "notail"))
_GLOBALS = frozenset(("global", "constant", "alias", "ifunc"))
_TYPE_COMES_FIRST = frozenset(("load", "getelementptr", "alloca", "alias", "ifunc"))
_ONE_TYPE = COMPARISONS | BINARY_OPERATORS
_WITHOUT_OPERANDS = frozenset(("phi", "landingpad"))


class Operand(NamedTuple):
    type: str
    value: str
    """Empty for a parameter with no name."""
    attributes: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(filter(None, (self.type, *self.attributes, self.value)))

    @property
    def plain(self) -> str:
        """With its type, and without attributes."""
        return f"{self.type} {self.value}"

    @property
    def address_space(self) -> int:
        return _address_space(self.type.split())

    @property
    def integer(self) -> int | None:
        """The unsigned value of an integer literal."""
        bits = integer_bits(self.type)
        value = {"true": "1", "false": "0"}.get(self.value, self.value)
        return int(value) % (1 << bits) if bits and _INTEGER.fullmatch(value) else None


class Instruction(NamedTuple):
    result: str
    """The `%value` or `@global` that it defines, as spelled; else empty."""
    prefix: tuple[str, ...]
    """What comes before the opcode: `tail`, or a global's linkage and address space."""
    opcode: str
    flags: tuple[str, ...]
    """All between the opcode and the first type: fast-math flags, `volatile`, a predicate."""
    type: str
    """The first that is written: what is loaded or returned, else that of the first operand."""
    signature: str
    """The bracket of parameter types in a call with variable arguments."""
    target: str
    """What is called, as spelled. Inline assembly comes with its text and its constraints."""
    operands: tuple[Operand, ...]
    """For a call, its arguments. None for a phi."""
    rest: tuple[str, ...]
    """The terms that follow, commas included."""
    attachments: tuple[str, ...]

    def __str__(self) -> str:
        words = [self.result, "="] if self.result else []
        words += [*self.prefix, self.opcode, *self.flags]
        operands = list(map(str, self.operands))
        if self.opcode in _CALLS:
            words += [self.type, self.signature, f"{self.target}({', '.join(operands)})"]
        elif self.opcode in _ONE_TYPE:
            words.append(", ".join([*operands[:1], *(each.value for each in self.operands[1:])]))
        elif self.opcode in _TYPE_COMES_FIRST or not operands:
            words.append(", ".join([self.type, *operands]))
        else:
            words.append(", ".join(operands))
        return _joined([*filter(None, words), *self.rest, *self.attachments])

    @property
    def symbol(self) -> str:
        """The function that it calls, or the function or global that it defines; else empty."""
        name = self.target or self.result
        return unquote(name[1:]) if name.startswith("@") else ""

    @property
    def assembly(self) -> tuple[str, str] | None:
        """The text and the constraints of the inline assembly that it calls."""
        if not self.target.startswith("asm "):
            return None
        *_, text, _, constraints = terms(self.target)
        return unquote(text), unquote(constraints)

    @property
    def source_line(self) -> str:
        """Its `, !dbg` attachment, if it has one, for an instruction that takes its place."""
        location = attachment(_joined(self.attachments), "dbg")
        return f", !dbg {location}" if location else ""

    @property
    def predicate(self) -> str:
        return self.flags[-1] if self.opcode in COMPARISONS and self.flags else ""

    @property
    def cast_type(self) -> str:
        """What a cast gives."""
        return _typed(self.rest, 1)[0] if self.rest[:1] == ("to",) else ""

    @property
    def address(self) -> Operand | None:
        """Where a load, a store or an atomic instruction accesses memory."""
        at = {"load": 0, "store": 1, "atomicrmw": 0, "cmpxchg": 0}.get(self.opcode)
        return self.operands[at] if at is not None and at < len(self.operands) else None

    @property
    def address_space(self) -> int:
        """That of a global."""
        return _address_space(self.prefix)

    @property
    def condition(self) -> Operand | None:
        """What a conditional `br`, a `switch` or a `select` tests."""
        tests = self.opcode in ("br", "switch", "select") and len(self.operands) > 1
        return self.operands[0] if tests else None

    @property
    def cases(self) -> list[str]:
        """A switch's values, in order."""
        table = terms(self.rest[0][1:-1]) if self.opcode == "switch" and self.rest else []
        return table[1::5]

    @property
    def incoming(self) -> list[tuple[str, str]]:
        """A phi's (value, label) pairs."""
        return incoming(" ".join(self.rest)) if self.opcode == "phi" else []


def parse(line: str) -> Instruction:
    """Never fails: what it cannot place is left in `rest`."""
    named = _RESULT.match(line)
    result = named[1] if named else ""
    words = terms(line, named.end() if named else 0) or [""]
    if result.startswith("@"):
        start = next((at for at, word in enumerate(words) if word in _GLOBALS), 0)
    else:
        start = int(words[0] in _TAIL and len(words) > 1)
    opcode, end = words[start], _attachments_start(words)
    words, attachments = words[:end], words[end:]
    first = next((at for at in range(start + 1, end) if _TYPE.match(words[at])), end)
    kind, at = _typed(words, first)
    signature = target = ""
    operands: list[Operand] = []
    if opcode in _CALLS:
        signature, target, operands, at = _call(words, at)
    elif opcode not in _WITHOUT_OPERANDS:
        operands, at = _operands(words, at, kind, opcode)
    return Instruction(
        result,
        tuple(words[:start]),
        opcode,
        tuple(words[start + 1 : first]),
        kind,
        signature,
        target,
        tuple(operands),
        tuple(words[at:]),
        tuple(attachments),
    )


def incoming(phi: str) -> list[tuple[str, str]]:
    """Its (value, label) pairs."""
    return [(value.rstrip(), unquote(label)) for value, label in _INCOMING.findall(phi) if label]


def scalar_select(line: str) -> Instruction | None:
    """The line, if it is a `select` that tests one bit and not a vector of them."""
    select = parse(line) if "select" in line else None
    is_scalar = select and select.opcode == "select" and select.type == "i1" and select.condition
    return select if is_scalar else None


def lines_starting(module: str, start: str) -> list[str]:
    """Such as `@` for the globals, or `declare `. LLVM prints no newline inside a string."""
    return re.findall(rf"\n({re.escape(start)}.*)", "\n" + module)


def with_lines_changed(module: str, start: str, change: Callable[[str], str]) -> str:
    """Changes the lines that `lines_starting` gives."""
    pattern = rf"\n({re.escape(start)}.*)"
    return re.sub(pattern, lambda line: "\n" + change(line[1]), "\n" + module)[1:]


def vector_of(kind: str) -> tuple[int | None, str]:
    """A type's number of elements, which is None for a scalar, and the type of each."""
    vector = _VECTOR.fullmatch(kind)
    return (int(vector[1]), vector[2]) if vector else (None, kind)


def integer_bits(kind: str) -> int | None:
    match = _INTEGER_TYPE.fullmatch(kind)
    return int(match[1]) if match else None


def _address_space(words: Sequence[str]) -> int:
    return next((int(space[1]) for space in map(_SPACE.match, words) if space), 0)


def _joined(words: Sequence[str]) -> str:
    return "".join(word if word == "," else " " + word for word in words)[1:]


def _attachments_start(words: Sequence[str]) -> int:
    pairs = range(1, len(words) - 1)
    return next((at for at in pairs if words[at] == "," and words[at + 1][0] == "!"), len(words))


def _typed(words: Sequence[str], start: int) -> tuple[str, int]:
    """The type at `start`, and where it ends. Before LLVM 17, pointers had their own types."""
    end = start + 1
    while end < len(words) and (
        words[end].endswith("*") or (words[end - 1] == "ptr" and words[end][:10] == "addrspace(")
    ):
        end += 1
    return " ".join(words[start:end]), min(end, len(words))


def _value(words: Sequence[str], start: int, kind: str) -> tuple[Operand, int]:
    """The operand whose type ends at `start`, and where it ends."""
    at = start
    while at < len(words) and words[at] != ",":
        # The brackets of a constant expression, unlike an attribute's, come after a space.
        if words[at][0] == "(" or (_LITERAL.match(words[at]) and words[at - 1] != "align"):
            first = at
            while words[at][0] == "(" and first > start and not _is_expression(words[first]):
                first -= 1
            value = " ".join(words[first : at + 1])
            return Operand(kind, value, tuple(words[start:first])), at + 1
        at += 1
    return Operand(kind, "", tuple(words[start:at])), at


def _is_expression(word: str) -> bool:
    """Whether it is the opcode of a constant expression, and not one of its flags."""
    return word not in ("inbounds", "nuw", "nusw", "nsw", "exact") and not word.endswith(")")


def _operands(words: Sequence[str], at: int, kind: str, opcode: str) -> tuple[list[Operand], int]:
    operands = []
    if opcode not in _TYPE_COMES_FIRST and at < len(words) and words[at] != ",":
        operand, at = _value(words, at, kind)
        operands.append(operand)
    while at + 1 < len(words) and words[at] == ",":
        if opcode in _ONE_TYPE:
            operand, at = _value(words, at + 1, kind)
        elif _TYPE.match(words[at + 1]):
            own, at = _typed(words, at + 1)
            operand, at = _value(words, at, own)
        else:
            break
        operands.append(operand)
    return operands, at


def _call(words: Sequence[str], start: int) -> tuple[str, str, list[Operand], int]:
    """The signature, the target and the arguments, and where they end."""
    signature = words[start] if start < len(words) and words[start][0] == "(" else ""
    start += bool(signature)
    brackets = [at for at in range(start + 1, len(words)) if words[at][0] == "("]
    if not brackets:
        return signature, "", [], start
    end = brackets[brackets[1:2] == [brackets[0] + 1]]
    operands = []
    for argument in filter(None, split_operands(words[end], 1)[0]):
        parts = terms(argument)
        kind, at = _typed(parts, 0)
        operand, at = _value(parts, at, kind)
        operands.append(operand._replace(value=" ".join([operand.value, *parts[at:]])))
    return signature, _joined(words[start:end]), operands, end + 1
