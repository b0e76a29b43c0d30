"""Whatever the control flow, LLVM accepts the IR that either back end writes."""

import re
from dataclasses import replace

import pytest

from tests.placement.random_ir import random_module
from tests.record.support import CLANG
from tests.support import needs, run_tool
from waveviz.inputs.jobs import Job
from waveviz.record.backend import DeviceUnit
from waveviz.record.cpu.device import DeviceSide
from waveviz.record.cpu.headers import Headers
from waveviz.record.cpu.library import Library
from waveviz.record.editing import EditedModule
from waveviz.record.gpu.probes import Counters, with_probes
from waveviz.record.toolchain import named_clang

pytestmark = needs("opt-22", CLANG)

JOB = Job([CLANG, "-cc1", "-triple", "nvptx64-nvidia-cuda", "-x", "cuda", "random.cu"])


@pytest.fixture(params=range(4))
def unit(request):
    """Device code cannot unwind. Every other module has numbers for names."""
    plain = random_module(request.param, 60, triple=JOB.triple)
    plain = re.sub(r"define void (@f\d*0)\(", r"define ptx_kernel void \1(", plain)
    plain = plain.replace("personality ptr @personality", "nounwind")
    plain = re.sub(r"invoke (.*) to (label %\w+) unwind .*", r"call \1\n  br \2", plain)
    plain = re.sub(r"pad:\n.*\n.*\n", "", plain)
    passes = "strip,pgo-instr-gen" if request.param % 2 else "pgo-instr-gen"
    text = run_tool("opt-22", "-S", f"-passes={passes}", stdin=plain)
    return DeviceUnit("0123456789abcdef", JOB, text, EditedModule(text, JOB.source), {})


def verified(text):
    return run_tool("opt-22", "-S", "-passes=verify", stdin=text)


def test_a_gpus_probes(unit):
    text = verified(with_probes(unit, Counters.of([unit])))
    assert len(re.findall(r"call void @waveviz_(?:block|call)\(", text)) == len(unit.module.sites)


@pytest.mark.parametrize("options", [[], ["-fgpu-rdc"]], ids=["whole", "relocatable"])
def test_the_cpus_segments(unit, options):
    unit, headers = replace(unit, job=JOB.adding(*options)), Headers(JOB, "cuda")
    device = DeviceSide(unit, headers, Library(named_clang(CLANG), "cuda", headers))
    text = verified(device.text())
    assert text.count("ptr @waveviz.segments") >= len(unit.module.sites)
