"""Reads a module's target from its triple, its functions' attributes and its flags."""

import re
from dataclasses import replace

from waveviz.ir.metadata import Metadata
from waveviz.model.target import TARGET_ID, Family, Target, parse_target_id, parse_triple

_CPU_TRIPLE = re.compile(r"x86|i[3-6]86|aarch64|arm|thumb|p(?:ower)?pc|riscv|s390|mips|loongarch")
_PROCESSOR = re.compile(rf'"target-cpu"="({TARGET_ID})"')
_FEATURES = re.compile(r'"target-features"="([^"]*)"')
_MODE_FEATURE = re.compile(r"([+-])(sramecc|xnack)(?:,|$)")
_SIGNS = {"i32 0": "-", "i32 1": "+"}
# Front ends such as Triton leave the triple to the back end, but use its conventions.
_CONVENTIONS = {
    Family.AMD: r"amdgpu_(?:kernel|cs|gfx) |@llvm\.amdgcn\.",
    Family.NVIDIA: r"ptx_(?:kernel|device) |@llvm\.nvvm\.",
    Family.SPIR: r"spir_(?:kernel|func) |@llvm\.spv\.",
    Family.GPU: r"@llvm\.dx\.|@air\.",
}


def read_target(triple: str, text: str, metadata: Metadata) -> Target:
    if _CPU_TRIPLE.match(triple):
        return Target(Family.HOST, spelling=triple)
    target = parse_triple(triple)
    if found := _PROCESSOR.search(text):
        stated = parse_target_id(found[1])
        target = stated if not target or target.family is stated.family else target
    target = target or Target(_family_by_conventions(triple, text), spelling=triple)
    if target.family is Family.AMD:
        return replace(target, modes=target.modes | _modes(text, metadata))
    return target


def _family_by_conventions(triple: str, text: str) -> Family:
    for family, signs in _CONVENTIONS.items():
        if re.search(rf"\n[ \t]*(?:define|declare) [^@\n]*(?:{signs})", text):
            return family
    if "\n!nvvm.annotations" in text:
        return Family.NVIDIA
    return Family.HOST if triple else Family.UNKNOWN


def _modes(text: str, metadata: Metadata) -> set[str]:
    """Up to LLVM 23 they are features of each function; after it, module flags."""
    features = ",".join(set(_FEATURES.findall(text)))
    modes = {name + sign for sign, name in _MODE_FEATURE.findall(features)}
    flags = {name: metadata.module_flags.get(f"amdgpu.{name}") for name in ("sramecc", "xnack")}
    modes |= {name + _SIGNS[flag] for name, flag in flags.items() if flag in _SIGNS}
    return {mode for mode in modes if not {f"{mode[:-1]}+", f"{mode[:-1]}-"} <= modes}
