"""Takes the GPU out of a module's text."""

import re
from collections.abc import Callable
from itertools import takewhile

from waveviz.ir.instruction import (
    CONSTANT_SPACE,
    GLOBAL_SPACE,
    SHARED_SPACE,
    Instruction,
    parse,
    with_lines_changed,
)
from waveviz.ir.syntax import NAME, unquote
from waveviz.record.constants import global_name

_GLOBAL_OR_CONSTANT = (GLOBAL_SPACE, CONSTANT_SPACE)
DYNAMIC_SHARED = "waveviz_dynamic_shared"

_DROPPED_LINES = re.compile(
    rf"^(?:[;!]|\${NAME} = |target |attributes |@llvm\.(?:compiler\.)?used |@llvm\.embedded\.).*\n",
    re.MULTILINE,
)
_TOKEN = re.compile(
    rf'@(?P<symbol>{NAME})|(?P<kept>"[^"]*")'
    r'|(?P<scope> syncscope\("[^"]*"\))|(?P<changed> (?:addrspacecast|available_externally)(?= ))'
    # Attributes and metadata promise what logging makes untrue, as that a call touches no memory.
    r"|,? addrspace\(\d+\)| #\d+|,? ![\w.]+ !\d+|,? comdat(?:\(\$" + NAME + r"\))?(?=[ ,\n])"
    # Ranges were inferred for arithmetic that arithmetic.py has since given more results.
    r"| (?:range|nofpclass)\([^()]*\)"
    r"| (?:\w+_kernel|noalias|immarg|inreg|dso_local|hidden|protected|musttail)(?=[ ,)])"
)
_CHANGED = {" addrspacecast": " bitcast", " available_externally": " linkonce_odr"}
_WITHIN_WORKGROUP = re.compile("singlethread|wavefront|workgroup|block")


def is_known_to_host(variable: Instruction) -> bool:
    """Whether the host may ask for it by name."""
    is_hidden = "private" in variable.prefix or "appending" in variable.prefix
    is_defined = variable.opcode in ("global", "constant") and bool(variable.operands)
    return is_defined and variable.address_space in _GLOBAL_OR_CONSTANT and not is_hidden


def retargeted(text: str, rename: Callable[[str], str]) -> str:
    """With no triple, for any CPU. Several declared symbols may get the same new name."""
    spellings: dict[str, str] = {}

    def placed(line: str) -> str:
        variable = parse(line)
        if is_known_to_host(variable):
            # The host writes to constant memory.
            return str(variable._replace(opcode="global"))
        if variable.address_space != SHARED_SPACE:
            return line
        if not variable.operands and variable.type.startswith("[0 x "):
            spellings[variable.result[1:]] = f"@{DYNAMIC_SHARED}"
            return ""
        # A workgroup runs on one thread.
        linkage = takewhile(lambda word: not word.endswith(("unnamed_addr", ")")), variable.prefix)
        return str(variable._replace(prefix=(*linkage, "thread_local")))

    text = with_lines_changed(_DROPPED_LINES.sub("", text), "@", placed)

    def replacement(token: re.Match[str]) -> str:
        if name := token["symbol"]:
            if name not in spellings:
                spellings[name] = global_name(rename(unquote(name)))
            return spellings[name]
        if scope := token["scope"]:
            return ' syncscope("singlethread")' if _WITHIN_WORKGROUP.search(scope) else ""
        return token["kept"] or _CHANGED.get(token["changed"], "")

    declared: set[str] = set()

    def once(line: str) -> str:
        declaration = parse(line)
        takes_metadata = any(each.type == "metadata" for each in declaration.operands)
        is_new = declaration.symbol not in declared
        declared.add(declaration.symbol)
        return line if is_new and not takes_metadata else ""

    text = with_lines_changed(_TOKEN.sub(replacement, text), "declare ", once)
    return f"{text}\n@{DYNAMIC_SHARED} = external thread_local global [0 x i8], align 1024\n"
