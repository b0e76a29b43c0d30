"""Seeded random functions that exercise each of LLVM's placement rules."""

import random

from waveviz.ir.cfg import Cfg

DECLARATIONS = """
declare void @work()
declare void @rare() cold
declare void @die() noreturn
declare i32 @strcmp(ptr, ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare i32 @personality(...)
define void @seldom() cold {
  ret void
}
"""
INTEGER_TESTS = ["eq", "ne", "slt", "sgt", "sle", "ult", "ugt"]
FLOAT_TESTS = ["oeq", "one", "une", "ueq", "ord", "uno", "olt", "uge"]
OPERATORS = ["add nsw", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "sdiv", "urem"]


def random_module(seed, functions, *, hints=True, triple="x86_64-unknown-linux-gnu", most=14):
    rng = random.Random(seed)
    bodies = [_function(rng, f"f{n}", rng.randint(2, most), hints) for n in range(functions)]
    head = f'source_filename = "random.c"\ntarget triple = "{triple}"'
    return "\n".join([head, DECLARATIONS, *bodies])


def _graph(rng, size):
    """Forward edges, then back edges that are mostly to dominators."""
    graph = []
    for block in range(size):
        later = range(block + 1, min(block + 6, size))
        ways = rng.choice([0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 5]) if later else 0
        graph.append([rng.choice(later) for _ in range(ways or block == 0)])
    above = Cfg([list(targets) for targets in graph]).dominators
    for block in range(1, size):
        if graph[block] and rng.random() < 0.25:
            anywhere = rng.random() < 0.03
            headers = [at for at in range(1, block + 1) if anywhere or above.dominates(at, block)]
            graph[block][rng.randrange(len(graph[block]))] = rng.choice(headers)
    return graph


def _function(rng, name, size, hints):
    graph = _graph(rng, size)
    cfg = Cfg(graph)
    unwinding = [at for at in range(size) if len(graph[at]) == 1 and rng.random() < 0.1]
    texts = []
    for block, targets in enumerate(graph):
        lines = [f"b{block}:"]
        phis = [at for at in range(1, size) if cfg.dominators.dominates(at, block)]
        phis = [f"%n{at}" for at in phis if cfg.predecessors[at]]
        if sources := cfg.predecessors[block]:
            values = {at: _incoming(rng, cfg, at) for at in sources}
            pairs = ", ".join(f"[ {values[at]}, %b{at} ]" for at in sources)
            lines.append(f"%n{block} = phi i32 {pairs}")
        lines += _work(rng, block, hints)
        if block in unwinding:
            lines.append(f"invoke void @work() to label %b{targets[0]} unwind label %pad")
        else:
            lines += _terminator(rng, block, targets, phis, hints)
        texts.append("\n  ".join(lines))
    if unwinding:
        texts.append("pad:\n  %e = landingpad { ptr, i32 } cleanup\n  resume { ptr, i32 } %e")
    rest = texts[1:]
    if rng.random() < 0.3:
        rng.shuffle(rest)
    linkage = rng.choice(["", "", "internal "])
    arguments = "i32 %x, i64 %size, float %y, ptr %p, i1 %c"
    head = f"define {linkage}void @{name}({arguments}) personality ptr @personality {{"
    return "\n".join([head, texts[0], *rest, "}"])


def _incoming(rng, cfg, source):
    own = [f"%n{source}"] if cfg.predecessors[source] else []
    return rng.choice(["0", "1", "-1", "7", "%x", *own, *own])


def _work(rng, block, hints):
    choices = {
        "call void @work()": 30,
        "call void @rare()": 3,
        "call void @work() cold": 1,
        "call void @seldom()": hints,
        "call void %p()": 2,
        "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %size, i1 false)": 1,
        "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 16, i1 false)": 1,
        f"%m{block} = call i32 @memcmp(ptr %p, ptr %p, i64 %size)": 1,
        f"%s{block} = select i1 %c, i32 %x, i32 3": 4,
        f"%s{block} = select fast i1 %c, float %y, float 1.0": 1,
        "": 6,
    }
    return [line for line in rng.choices(list(choices), list(choices.values())) if line]


def _terminator(rng, block, targets, phis, hints):
    labels = [f"label %b{target}" for target in targets]
    if not targets:
        return rng.choice(
            [["ret void"]] * 4 + [["unreachable"], ["call void @die()", "unreachable"]]
        )
    if len(targets) == 1:
        return [f"br {labels[0]}"]
    weights = _weights(rng, len(targets)) if hints and rng.random() < 0.15 else ""
    if len(targets) > 2:
        cases = " ".join(f"i32 {case}, {label}" for case, label in enumerate(labels[1:]))
        return [f"switch i32 %x, {labels[0]} [ {cases} ]{weights}"]
    return [*_condition(rng, block, phis), f"br i1 %c{block}, {labels[0]}, {labels[1]}{weights}"]


def _weights(rng, ways):
    weights = [1] * ways
    weights[rng.randrange(ways)] = 2000
    kind = '!"expected", '
    if rng.random() < 0.2:
        kind, weights = "", [rng.choice([0, 1, 50, 2**20, 2**32 - 1]) for _ in weights]
    return f', !prof !{{!"branch_weights", {kind}{", ".join(f"i32 {n}" for n in weights)}}}'


def _condition(rng, block, phis):
    value, constant = f"%v{block}", rng.choice([0, 0, 1, -1, 7])
    test = f"%c{block} = icmp {rng.choice(INTEGER_TESTS)} i32"
    operand = rng.choice(["%x", *phis, *phis])
    step = f"{rng.choice(OPERATORS)} i32 {operand}, {rng.choice([0, 1, 3, 4, -1, 40])}"
    return rng.choice(
        [
            [f"{test} {operand}, {constant}"],
            [f"{test} {operand}, {constant}"],
            [f"{value} = {step}", f"{test} {value}, {constant}"],
            [f"{value} = {step}", f"{test} {value}, {constant}"],
            [f"{value} = call i32 @strcmp(ptr %p, ptr %p)", f"{test} {value}, {constant}"],
            [f"{test} {operand}, %x"],
            [f"%c{block} = icmp {rng.choice(['eq', 'ne', 'ult'])} ptr %p, null"],
            [f"%c{block} = icmp {rng.choice(['eq', 'ne'])} i1 %c, {rng.choice(['true', 'false'])}"],
            [f"%c{block} = fcmp {rng.choice(FLOAT_TESTS)} float %y, 0.0"],
            [f"%c{block} = xor i1 %c, true"],
        ]
    )
