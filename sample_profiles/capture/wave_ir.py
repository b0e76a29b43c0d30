"""Adds to LLVM 22's IR what the wave patches add: dense counter calls and wave metadata."""

import re
from collections.abc import Callable

import xxhash
from profraw import Counts

Edit = Callable[[dict, str, list[str]], tuple[str, list[str]]]
DEFINITION = re.compile(r"^(define [^\n]*?@([\w.$]+)\([^\n]*) \{\n(.*?)\n\}", re.M | re.S)
METADATA_VERSION = 2


def rewrite_functions(ir: str, functions: list[dict], edit: Edit) -> str:
    """Replaces each function by edit(function, its define line, the text of each block)."""
    by_symbol = {function["symbol"]: function for function in functions}

    def rewrite(match: re.Match) -> str:
        head, blocks = edit(by_symbol[match[2]], match[1], match[3].split("\n\n"))
        return head + " {\n" + "\n\n".join(blocks) + "\n}"

    return DEFINITION.sub(rewrite, ir)


def add_dense_slots(ir: str, functions: list[dict]) -> str:
    """Gives every block without a counter one that counts waves only."""

    def edit(function: dict, head: str, blocks: list[str]) -> tuple[str, list[str]]:
        name = re.search(r"instrprof\.increment\((ptr \S+),", "\n".join(blocks))[1]
        missing = [at for at, block in enumerate(function["blocks"]) if block["slot"] is None]
        old = f"i64 {function['hash']}, i32 {function['slots']},"
        new = f"i64 {function['hash']}, i32 {function['slots'] + len(missing)},"
        blocks = [block.replace(old, new) for block in blocks]
        for slot, at in enumerate(missing, function["slots"]):
            lines = blocks[at].split("\n")
            first = next(i for i, s in enumerate(lines) if s[0] == " " and " = phi " not in s)
            call = f"  call void @llvm.instrprof.increment.step({name}, {new} i32 {slot}, i64 0)"
            blocks[at] = "\n".join([*lines[:first], call, *lines[first:]])
        return head, blocks

    return rewrite_functions(ir, functions, edit)


def add_wave_metadata(ir: str, functions: list[dict], counts: Counts, dense: bool) -> str:
    """Adds wave tables, block records and uniformity hints, each hint on its own block."""
    first_id, nodes = max(map(int, re.findall(r"^!(\d+) =", ir, re.M))) + 1, ["!{}"]
    marker = f"!{first_id}"

    def node(values: list[int], prefix: str = "") -> str:
        nodes.append(prefix + "!{" + ", ".join(f"i64 {value}" for value in values) + "}")
        return f"!{first_id + len(nodes) - 1}"

    def edit(function: dict, head: str, blocks: list[str]) -> tuple[str, list[str]]:
        unsigned = xxhash.xxh3_64_intdigest(function["symbol"].encode())
        identity = [METADATA_VERSION, (unsigned + 2**63) % 2**64 - 2**63]
        ids = {block["label"]: at for at, block in enumerate(function["blocks"])}
        successors = [[ids[to] for to in re.findall(r"label %([\w.$-]+)", b)] for b in blocks]
        rows = [counts[block["probe"]] for block in function["blocks"]]
        counted = [block["slot"] is not None for block in function["blocks"]]
        full = [
            has_slot and lanes > 0 and 10 * uniform >= 9 * lanes
            for has_slot, (lanes, uniform, _) in zip(counted, rows, strict=True)
        ]
        if any(lanes for lanes, _, _ in rows):
            head += f" !uniformity.profile {marker}"
        table = [waves if dense or counted[at] else 0 for at, (_, _, waves) in enumerate(rows)]
        head += " !wave.profile " + node([*identity, *table], "distinct ")
        for at, targets in enumerate(successors):
            sole = [t for t in targets if counted[t] and sum(s.count(t) for s in successors) == 1]
            if full[at]:
                blocks[at] += f", !block.uniformity.profile {marker}"
            if "\n  br i1 " in blocks[at] and sole and all(full[t] for t in sole):
                blocks[at] += f", !branch.uniformity.profile {marker}"
            record = [*identity, at, int(dense or counted[at]), *targets]
            blocks[at] += ", !wave.profile.block " + node(record)
        return head, blocks

    body = rewrite_functions(ir, functions, edit)
    return body + "".join(f"!{first_id + at} = {text}\n" for at, text in enumerate(nodes))
