"""Reads a device job's IR and sources, and packs them for the program to write out as a run."""

import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from waveviz.inputs.dump_ir import instrumented_module, optimised_module
from waveviz.inputs.jobs import Job, run
from waveviz.ir.module import Module
from waveviz.ir.syntax import unquote
from waveviz.model.limits import MAX_SOURCE_BYTES
from waveviz.model.recorded import Stage
from waveviz.record.backend import DeviceUnit, Processor, reading_ir
from waveviz.record.claims import claims
from waveviz.record.constants import Constants, array
from waveviz.record.corrections import Corrections
from waveviz.record.device_library import described
from waveviz.record.editing import EditedModule
from waveviz.record.toolchain import Clang

_DEBUG_FILE = re.compile(r'!DIFile\(filename: ("[^"]*"), directory: ("[^"]*")')
_LEVEL = re.compile(r"-O\w*")
_PREREQUISITE = re.compile(r"(?:\\[ #]|\S)+")
_SYSTEM_FOLDER_OPTIONS = ("-internal-isystem", "-internal-externc-isystem")


def read_unit(
    job: Job,
    command: Sequence[str],
    clang: Clang,
    on: Processor,
    stage: Stage,
    product: str,
    scratch: Path,
    corrections: Corrections,
) -> DeviceUnit:
    """`product` is the object or library that the command builds, or "" for a program."""
    dependencies = Path(tempfile.mkdtemp(dir=scratch), "headers.d")
    listing = ("-dependency-file", str(dependencies), "-MT", "unit")
    if stage == "instrumented":
        ir = instrumented_module(job, scratch, listing)
    elif on == "gpu":
        ir = optimised_module(job, scratch, listing)
    else:
        ir = _optimised_with_no_library(job, scratch, listing)
    ir = corrections.with_true_checksums(ir)
    files = {}
    stored = {}
    for name, path in _own_sources(job, ir, os.fsdecode(dependencies.read_bytes())):
        content = path.read_bytes()
        stored[name] = f"sources/{_digest(content)}/{os.path.basename(name)}"
        files[stored[name]] = content
    unit_id = _digest("\0".join([stage, ir, *stored.values()]).encode())
    source, product = (
        path and os.path.normpath(_as_in_debug_info(job, path)) for path in (job.source, product)
    )
    claimed = claims(Module(ir, job.source), source, product, stored)
    description = {
        "source": _text(job.source),
        "architecture": job.architecture,
        "optimisation": next(filter(_LEVEL.fullmatch, reversed(job.arguments)), "-O0"),
        "compiler": f"clang {clang.version}",
        "command": [_text(word) for word in command],
        "sources": stored,
        "claims": sorted({_digest(os.fsencode(claim)) for claim in claimed}),
    }
    files[f"units/{unit_id}.ll"] = ir.encode()
    files[f"units/{unit_id}.json"] = json.dumps(description, indent=1).encode() + b"\n"
    return DeviceUnit(unit_id, job, ir, EditedModule(ir, job.source), files, stage)


def _optimised_with_no_library(job: Job, scratch: Path, options: Sequence[str]) -> str:
    unoptimised = optimised_module(job, scratch, [*options, "-disable-llvm-passes"])
    path = Path(tempfile.mkdtemp(dir=scratch), "described.ll")
    path.write_text(described(unoptimised), errors="surrogateescape")
    optimised = optimised_module(reading_ir(job, path), scratch)
    # The first line names the input, and a temporary name would change the unit's id.
    return unoptimised.partition("\n")[0] + "\n" + optimised.partition("\n")[2]


def _own_sources(job: Job, ir: str, rule: str) -> Iterator[tuple[str, Path]]:
    """The files that the IR refers to, and that clang read as the user's: name in the IR, path."""
    system = [
        Path(folder).resolve() for option in _SYSTEM_FOLDER_OPTIONS for folder in job.values(option)
    ]
    words = _PREREQUISITE.findall(rule.replace("\\\n", " "))[1:]
    paths = [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]
    read = {
        os.path.normpath(_as_in_debug_info(job, path)): Path(path)
        for path in paths
        if not any(map(Path(path).resolve().is_relative_to, system))
    }
    for file, directory in dict.fromkeys(_DEBUG_FILE.findall(ir)):
        name = os.path.join(unquote(directory), unquote(file))
        path = read.get(os.path.normpath(name))
        if path and path.is_file() and path.stat().st_size <= MAX_SOURCE_BYTES:
            yield name, path


def _as_in_debug_info(job: Job, path: str) -> str:
    def mapped(path: str) -> str:
        for option in reversed(_settings(job, "-fdebug-prefix-map=")):
            old, _, new = option.partition("=")
            if path.startswith(old):
                return new + path.removeprefix(old)
        return path

    folder = mapped((_settings(job, "-fdebug-compilation-dir=") or [os.getcwd()])[-1])
    return os.path.join(folder, mapped(path))


def _settings(job: Job, prefix: str) -> list[str]:
    return [word.removeprefix(prefix) for word in job.arguments if word.startswith(prefix)]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _text(word: str) -> str:
    return os.fsencode(word).decode(errors="replace")


def embed(units: Sequence[DeviceUnit], host: Job, scratch: Path) -> Job:
    """The host job, made to link in each unit's `waveviz::Unit` (runtime/run.h)."""
    constants = Constants()
    lines = [
        *(_definition(unit, constants) for unit in units),
        *constants.definitions(),
        "declare void @link_this_with_waveviz_cc(ptr)",
        "define internal void @waveviz.add_units() {",
        *(f"  call void @link_this_with_waveviz_cc(ptr @waveviz_unit_{unit.id})" for unit in units),
        "  ret void",
        "}",
        "@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]"
        " [{i32, ptr, ptr} {i32 101, ptr @waveviz.add_units, ptr null}]",
    ]
    return linking_in(host, lines, scratch / "units.ll")


def linking_in(host: Job, ir: Sequence[str], path: Path) -> Job:
    path.write_text("\n".join(ir))
    bitcode = str(path.with_suffix(".bc"))
    assembler = [*host.arguments[:2], "-triple", host.triple, "-w", "-emit-llvm-bc"]
    run([*assembler, "-o", bitcode, "-x", "ir", str(path)], path.parent)
    return host.adding("-mlink-bitcode-file", bitcode)


def _definition(unit: DeviceUnit, constants: Constants) -> str:
    string = constants.string
    files = [(string(path), string(data), f"i64 {len(data)}") for path, data in unit.files.items()]
    symbols = [[string(json.dumps(function.symbol))] for function in unit.module.functions]
    sites = [
        (f"i32 {function}", f"i32 {block}", f"i32 {-1 if call is None else call}")
        for function, block, call in unit.module.sites
    ]
    fields = [
        string(unit.id),
        string(unit.stage),
        constants.pointer(array("{ptr, ptr, i64}", files)),
        constants.pointer(array("{ptr}", symbols)),
        constants.pointer(array("{i32, i32, i32}", sites)),
        f"i32 {len(files)}",
        f"i32 {len(sites)}",
    ]
    kind = "{ptr, ptr, ptr, ptr, ptr, i32, i32}"
    return f"@waveviz_unit_{unit.id} = weak hidden constant {kind} {{{', '.join(fields)}}}"
