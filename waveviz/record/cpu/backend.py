"""Builds a program whose kernels run on the CPU: both sides of each source go into one object."""

import platform
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from waveviz.inputs.jobs import Job, run, without
from waveviz.ir.module import Module
from waveviz.record.backend import ARCHITECTURE_OPTION, SourceBuild, reading_ir
from waveviz.record.cpu.device import DeviceSide
from waveviz.record.cpu.headers import Headers
from waveviz.record.cpu.host import HostSide
from waveviz.record.cpu.library import Library, archive
from waveviz.record.cpu.missing import VENDORS_FUNCTION, stand_ins
from waveviz.record.editing import without_line_tables
from waveviz.record.toolchain import Clang, Language

_DEFAULT_ARCHITECTURE = {"cuda": "sm_80", "hip": "gfx90a"}
# With a scope, clang gives these the same intrinsics as the signed ones.
_UNSIGNED_ATOMICS = [
    f"-D__nvvm_atom_{scope}_{name}_gen_{kind}=__nvvm_atom_{name}_gen_{kind}"
    for scope in ("cta", "sys")
    for name in ("min", "max")
    for kind in ("ui", "ul", "ull")
]
_REPLACED_OPTIONS = re.compile(
    r"-(?:o|fcuda-include-gpubinary) \S*|--offload-new-driver|-fembed-offload-object=\S*"
    r"|-emit-(?:obj|llvm\S*)|-flto\S*|-fwhole-program-vtables"
)
_DEVICE_LIBRARY = re.compile(r"-mlink-builtin-bitcode \S*")
_UNIT_OPTION = re.compile(r"-mlink-bitcode-file \S*")
_VENDOR_LINKING = re.compile(
    r"(?:-l ?|\S*/lib)(?:cu(?:da|dart|dadevrt|blas|blasLt|fft|rand|sparse|solver|dnn|libos)|nccl"
    r"|nv(?:rtc|idia-ml|ToolsExt|JitLink|jpeg)|npp\w+"
    r"|amdhip64|(?:hip|roc)(?:blas|fft|rand|sparse|solver)|hiprtc|rccl)"
    r"(?:_static)?(?:\.a|\.so[.\d]*)?(?= |$)"
    r"|(?:--hip-link|--offload-link|-fgpu-rdc|--offload-new-driver)(?= )"
)


def compile_options(language: Language, command: list[str]) -> list[str]:
    # For CUDA, -nogpulib would also take away the PTX version that its headers need.
    options = ["-nogpulib"] if language == "hip" else list(_UNSIGNED_ATOMICS)
    if not any(map(ARCHITECTURE_OPTION.match, command)):
        options.append(f"--offload-arch={_DEFAULT_ARCHITECTURE[language]}")
    return options


def choose_units(jobs: list[Job]) -> list[Job]:
    return [job.without(_DEVICE_LIBRARY) for job in jobs[:1]]


def compile(source: SourceBuild) -> str:
    (unit,) = source.units
    headers = Headers(source.host, source.language)
    library = Library(source.clang, source.language, headers)
    job = source.host.without(_REPLACED_OPTIONS)
    host_path, device_path = source.scratch / "host.ll", source.scratch / "device.ll"

    has_lines = any(word.startswith("-debug-info-kind=") for word in job.arguments)
    options = ["-emit-llvm", "-disable-llvm-passes", "-o", str(host_path)]
    # Clang registers kernels only if it is given some binary for them.
    options += ["-fcuda-include-gpubinary", "/dev/null"]
    options += [] if has_lines else ["-debug-info-kind=line-tables-only"]
    warnings = source.run(job.without(_UNIT_OPTION).adding(*options))

    host = HostSide(Module(host_path.read_text(), job.source), unit.id, headers, library)
    device = DeviceSide(unit, headers, library)
    device_path.write_text(device.text())
    text = host.text()
    host_path.write_text(text if has_lines else without_line_tables(text))

    objects = [str(path.with_suffix(".o")) for path in (host_path, device_path)]
    commands = [
        reading_ir(job, host_path).adding("-emit-obj", "-o", objects[0]).arguments,
        [source.clang.path, *_device_options(), "-c", str(device_path), "-o", objects[1]],
    ]
    with ThreadPoolExecutor() as pool:
        warnings += "".join(pool.map(run, commands, [source.scratch] * 2))
    run(["ld", "-r", *objects, *map(str, library.objects), "-o", source.output], source.scratch)
    return warnings


def _device_options() -> list[str]:
    # The IR is optimised already, and there is little to gain within a segment.
    options = ["-w", "-O2", "-Xclang", "-disable-llvm-passes", "-fPIC"]
    # GPUs fuse multiplies and adds, and results differ without that.
    if platform.machine() == "x86_64" and " fma " in Path("/proc/cpuinfo").read_text():
        options += ["-mfma", "-mf16c", "-mpopcnt"]
    return options


def for_undefined(names: str, command: list[str], clang: Clang) -> list[str]:
    return stand_ins(VENDORS_FUNCTION.findall(names), command, clang)


def link_command(command: list[str], added: list[str], clang: Clang) -> list[str]:
    return [*without(_VENDOR_LINKING, command), *added, str(archive(clang))]
