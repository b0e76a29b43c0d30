"""Writes small annotated functions, so that a test shows only the fault that it plants."""

import re
import subprocess

import xxhash

from tests.support import audit_of
from waveviz.analysis.audit.pass_audit import PassAudit
from waveviz.ir.module import Module
from waveviz.model.files import InputFile

ID = xxhash.xxh3_64_intdigest(b"f")
BLOCK_HINT = ", !block.uniformity.profile !{}"
BRANCH_HINT = ", !branch.uniformity.profile !{}"


def weights(*values, expected=False):
    marks = ['!"branch_weights"', *['!"expected"'] * expected, *(f"i32 {v}" for v in values)]
    return f", !prof !{{{', '.join(marks)}}}"


def node(*values):
    return "!{" + ", ".join(f"i64 {value}" for value in (2, ID, *values)) + "}"


def function(blocks, table=None, ids=None, unmeasured=(), recorded=None):
    """Records match the CFG, as a preserving pass leaves them, unless `recorded` says otherwise."""
    ids = {label: at for at, label in enumerate(blocks)} if ids is None else ids
    head = "define void @f(i1 %c, i1 %d, i32 %v, ptr %p)"
    lines = [f"{head} !wave.profile {node(*table)} {{" if table else f"{head} {{"]
    for label, body in blocks.items():
        lines.append(f"{label}:\n  " + body.replace("; ", "\n  "))
        if table and label in ids:
            targets = re.findall(r"label %([\w.]+)", body)
            successors = (recorded or {}).get(label) or [ids[target] for target in targets]
            record = node(ids[label], int(label not in unmeasured), *successors)
            lines[-1] += f", !wave.profile.block {record}"
    return "\n".join([*lines, "}\n"])


def audit(before, after, pass_name=None):
    modules = Module(before, "before.ll"), Module(after, "after.ll")
    return PassAudit(*modules, pass_name).audit_function("f")


def raised(result, *severities):
    wanted = severities or ("wrong", "suspect")
    return {(f.severity, f.rule, f.block) for f in result.findings if f.severity in wanted}


def audit_log(text):
    return audit_of([InputFile("x.log", text if isinstance(text, bytes) else text.encode())])


def stderr(*command, stdin=None, succeeds=True):
    done = subprocess.run(list(map(str, command)), input=stdin, text=True, capture_output=True)
    assert (done.returncode == 0) == succeeds, done.stderr[-2000:]
    return done.stderr


def opt_log(*options, **keywords):
    return stderr("opt-22", "-disable-output", *options, **keywords)


def log(*dumps):
    """Each dump is a banner's title and the module's text."""
    text = "".join(f'*** IR Dump {title} ***\nsource_filename = "a.c"\n{ir}' for title, ir in dumps)
    return text + "*** IR Pass VerifierPass on [module] ignored ***\n"


DIAMOND = {
    "entry": "br i1 %c, label %left, label %right",
    "left": "store i32 1, ptr %p; br label %exit",
    "right": "store i32 2, ptr %p; br label %exit",
    "exit": "ret void",
}
COUNTS = [10, 7, 3, 10]
IDS = {label: at for at, label in enumerate(DIAMOND)}
SPLIT_DIAMOND = DIAMOND | {"left": "store i32 1, ptr %p; br label %edge", "edge": "br label %exit"}
