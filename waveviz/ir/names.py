"""Readable function names."""

import re
from itertools import pairwise

import pycxxfilt

from waveviz.model.limits import MAX_DEMANGLED_SYMBOL

_OPENMP_KERNEL = re.compile(r"__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.+)_l(\d+)(.*)")
_OPENMP_OUTLINED = re.compile(r"(.*?[^._])([._]omp_outlined.*|\.\.omp_par.*)")
_PER_BUILD_SUFFIX = re.compile(r"__intern__[0-9a-f]+$")
_ABI_TAG = re.compile(r"\[abi:[^\]]*\]")
_INLINED_LABEL = re.compile(r"(_[ZR][\w$]+)(\..*)")
# A symbol does not say which namespaces are inline. These are the libraries' that hold a version.
_INLINE_NAMESPACE = re.compile(
    r"::(?:__(?:\d+|cxx\d+|ndk\d+)|_V\d+|_V_\d\w*|[A-Z]+_\d{5,}(?:_\w*)?)(?=::)"
)
_QUALIFIERS = re.compile(r"(\w+::)+")
_READABLE = 32
_NAMELESS_CALLEE = re.compile(r"(.+)\.callee_(0x[0-9a-f]+)")
_FLANG = re.compile(r"_Q((?:[MSF][a-z0-9_]*)*[PQ][a-z0-9_]+)")
_JULIA = re.compile(r"(?:julia|japi[13])_(.+)_\d+")
_TOKEN = re.compile(
    r"\(anonymous namespace\)::|\boperator\b\s*(?:\(\)|[^\w\s(]+|\w+)|->|[<>()]"
    r"|[^<>()o-](?:[^<>()o-]+|o(?!perator))*|."
)

# Rust's legacy names are Itanium's with a hash and escapes, which LLVM's demangler leaves in.
_RUST_LEGACY = re.compile(r"_ZN.*17h[0-9a-f]{16}E(?:\..*)?")
_RUST_HASH = re.compile(r"::h[0-9a-f]{16}\b")
_RUST_ESCAPE = re.compile(r"(?:(?<![^:])_)?\$(?:([A-Z]{1,2})|u([0-9a-f]{1,5}))\$")
_RUST_ESCAPES = dict(zip("SP BP RF LT GT LP RP C".split(), "@*&<>(),", strict=True))


def demangle(symbol: str) -> str:
    """C++ and Rust. A symbol of any other language is its own name."""
    mangled = _PER_BUILD_SUFFIX.sub("", symbol.removeprefix("\x01"))
    # The demangler also reads bare types, and would turn a C function `f` into `float`.
    if not mangled.startswith(("_Z", "_R", "?")) or len(symbol) > MAX_DEMANGLED_SYMBOL:
        return symbol
    try:
        name = pycxxfilt.demangle(mangled) or symbol
    except ValueError:
        return symbol
    if _RUST_LEGACY.fullmatch(mangled):
        return _RUST_ESCAPE.sub(_unescape, _RUST_HASH.sub("", name).replace("..", "::"))
    return name


def _unescape(escape: re.Match[str]) -> str:
    code = int(escape[2] or "0", 16)
    return chr(code) if chr(code).isprintable() else _RUST_ESCAPES.get(escape[1], escape[0])


def without_inline_namespaces(name: str) -> str:
    return _INLINE_NAMESPACE.sub("", name)


def short_name(symbol: str, *, templates: bool = False) -> str:
    """The qualified name, without return type, parameters or what the compiler added."""
    parent, line, role = _outlined_from(symbol)
    name = _plain_name(parent, templates)
    return f"{name}{line and ':'}{line} ({role})" if role else name


def trimmed(name: str) -> str:
    """A long name keeps its last part, and the one before it if that says too little."""
    if len(name) <= _READABLE or not (outer := _QUALIFIERS.match(name)):
        return name
    last = name[outer.end() :]
    return last if len(last) >= _READABLE // 2 else outer[1] + last


def template_name(name: str) -> str:
    """A function of the debug info, without its template arguments."""
    return name if name.startswith("operator") else name.partition("<")[0]


def source_names(symbol: str) -> set[str]:
    """What the source calls the function that this one is, or was outlined from."""
    parent, line, _ = _outlined_from(symbol)
    qualified = _plain_name(parent, templates=False)
    names = {qualified, _plain_name(parent, templates=True)}
    parts = qualified.split("::", 50)
    names |= {"::".join(parts[start:]) for start in range(len(parts))}
    return names | {f"{name}:{line}" for name in names if line}


def callee_symbol(kernel: str, offset: str) -> str:
    """For a function of a kernel's machine code, which has no name of its own."""
    return f"{kernel}.callee_{offset}"


def _outlined_from(symbol: str) -> tuple[str, str, str]:
    """The symbol of the function that held the code, the line if known, and what OpenMP made."""
    if len(symbol) > MAX_DEMANGLED_SYMBOL:
        return symbol, "", ""
    if callee := _NAMELESS_CALLEE.fullmatch(symbol):
        return callee[1], "", f"callee at {callee[2]}"
    if kernel := _OPENMP_KERNEL.fullmatch(symbol):
        parent, line, suffix = kernel.groups()
    elif "omp_" in symbol and (outlined := _OPENMP_OUTLINED.fullmatch(symbol)):
        parent, line, suffix = outlined[1], "", outlined[2]
    else:
        return symbol, "", ""
    depth = len(re.findall(r"omp_(?:outlined|par)", suffix))
    role = ["omp parallel" if "omp_par" in suffix else "omp outlined" if depth else "omp target"]
    if depth > 1:
        role.append(f"level {depth}")
    if "_wrapper" in suffix:
        role.append("wrapper")
    if re.search(r"_debug__[.\d]*$", suffix):
        role.append("debug")
    role += re.findall(r"[._](\d+)", suffix)
    return parent, line, ", ".join(role)


def _plain_name(symbol: str, templates: bool) -> str:
    if flang := _FLANG.fullmatch(symbol):
        return "::".join(re.findall(r"[a-z0-9_]+", flang[1]))
    if julia := _JULIA.fullmatch(symbol):
        return julia[1]
    name = demangle(symbol)
    if name == symbol:
        return symbol
    if symbol.startswith("_R") or _RUST_LEGACY.fullmatch(symbol):
        return _plain_rust_name(name.partition(" (.")[0], templates)
    kept: list[str] = []
    brackets: list[str] = []
    for token in _TOKEN.findall(without_inline_namespaces(_ABI_TAG.sub("", name))):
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


def _plain_rust_name(name: str, templates: bool) -> str:
    """`<a::S<T> as a::Trait>::f::<U>` becomes `a::S::f`."""
    if templates:
        return name
    kept: list[list[str]] = [[]]
    for before, token in pairwise(["", *re.findall(r"->|::|[<>]|[^<>:-]+|.", name)]):
        if token == "<":
            # At the start of a path it opens a type; after a name, arguments.
            kept.append([] if before in ("", "<") else ["\0"])
        elif token == ">" and len(kept) > 1:
            inner = "".join(kept.pop())
            if inner.startswith("\0impl "):
                kept[-1] = [inner.removeprefix("\0impl ").rpartition(" for ")[2]]
            elif not inner.startswith("\0"):
                kept[-1].append(inner.partition(" as ")[0])
        else:
            kept[-1].append(token)
    return "".join(kept[0]).replace("::::", "::").removesuffix("::") or name


def block_label(label: str) -> str:
    """The inliner names a block after the callee's symbol: `_Z3dotPfS_.exit` is `dot.exit`."""
    inlined = _INLINED_LABEL.fullmatch(label)
    return trimmed(short_name(inlined[1])) + inlined[2] if inlined else label


def block_name(label: str) -> str:
    """For a sentence, where a bare number would read as a count."""
    return f"block %{label}" if label.isdecimal() else block_label(label)
