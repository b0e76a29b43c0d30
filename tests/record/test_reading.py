"""The reader, mostly on a run that is spelled out after docs/recording-format.md."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.profile import recording
from waveviz.profile.recording import TrueCause, read_recording
from waveviz.profile.stored import FunctionKey

KERNEL, CALLEE = FunctionKey("u1", "kernel"), FunctionKey("u1", "callee")
PROCESS = {
    "device": "GPU", "wave_size": 32, "command": ["app"], "ending": "whole", "detail": "",
    "functions": [
        {"unit": "u1", "symbol": "kernel", "calls": [[1, 0, 7, 2, 1]],
         "blocks": [[0, 0, 64, 64, 2, 0], [0, 7, 40, 32, 2, 1], [1, 7, 9, 0, 2, 0]]},
        {"unit": "u1", "symbol": "callee", "blocks": [[0, 7, 9, 0, 3, 0]], "calls": []},
    ],
    "causes": [[2, 0, 0, -1, 0, 0, 7, 24], [1, 0, 1, 0, 1, 0, 7, 8], [0, 0, 0, -1, 0, 1, 2, 5]],
}  # fmt: skip
RUN = {
    "recording.json": {
        "format": "waveviz-recording", "version": 1, "recorded_on": "cpu", "wave_size": 32,
        "build": "b", "new": "is ignored",
    },
    "units/u1.json": {
        "source": "k.cu", "architecture": "sm_90", "compiler": "clang 22", "command": ["clang++"],
        "sources": {"/src/k.cu": "sources/h/k.cu", "/src/gone.h": "../outside.h"},
    },
    "units/u1.ll": b"; IR",
    "sources/h/k.cu": b"// source",
    "counts/a.json": PROCESS,
    "counts/b.json": PROCESS | {"ending": "kernel-crash", "detail": "kernel"},
    "counts/.draft": b"{",
}  # fmt: skip


def read(run):
    packed = {k: v if isinstance(v, bytes) else json.dumps(v).encode() for k, v in run.items()}
    return read_recording({name: InputFile(name, data) for name, data in packed.items()})


def test_processes_add_up_and_sampling_keeps_the_upper_rows():
    run = read(RUN)
    every, sampled = run.counts(KERNEL, 3), run.counts(KERNEL, 3, sampling=3)
    assert (every.lanes, every.uniform) == ([208, 18, 0], [192, 0, 0])
    assert (every.waves, every.splits, every.calls) == ([8, 4, 0], [2, 0, 0], {(1, 0): (4, 2)})
    assert sampled.lanes == [80, 18, 0]
    assert run.counts(FunctionKey("u1", "never ran"), 1).waves == [0]
    assert run.idle_lanes(sampling=3) == {
        TrueCause("entry", KERNEL, 0, None, KERNEL, 0): 48,
        TrueCause("call", KERNEL, 1, 0, CALLEE, 0): 16,
    }
    assert run.idle_lanes()[TrueCause("branch", KERNEL, 0, None, KERNEL, 1)] == 10
    assert [each.why_partial for each in run.processes] == [None, "a kernel crashed (kernel)"]
    assert list(run.units["u1"].sources) == ["/src/k.cu"]


def test_what_version_2_adds():
    manifest = RUN["recording.json"] | {"version": 2, "stage": "optimised"}
    kernel, callee = PROCESS["functions"]
    rejected = [{"symbol": "kernel", "why": "too large", "launches": 2}]
    marked = PROCESS | {"functions": [kernel, callee | {"arbitrary": True}], "rejected": rejected}
    run = read(RUN | {"recording.json": manifest, "counts/b.json": marked, "counts/c.json": b""})
    assert (run.stage, read(RUN).stage) == ("optimised", "instrumented")
    assert [run.counts(key, 3).arbitrary for key in (KERNEL, CALLEE)] == [False, True]
    assert run.rejected == {("kernel", "too large"): 2}
    assert [process.ending for process in run.processes] == ["whole", "whole", "killed"]


def with_blocks(*blocks):
    function = PROCESS["functions"][0] | {"blocks": list(blocks)}
    return {"counts/a.json": PROCESS | {"functions": [function], "causes": []}}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"recording.json": {"format": "waveviz-recording", "version": 3}}, "Update waveviz"),
        ({"counts/a.json": json.dumps(PROCESS).encode()[:-9]}, "counts/a.json: is cut short"),
        ({"recording.json": RUN["recording.json"] | {"version": 2}}, "recording.json"),
        ({"counts/a.json": b"[" * 100_000}, "counts/a.json"),
        ({"counts/a.json": PROCESS | {"wave_size": 64}}, "counts/a.json"),
        ({"counts/a.json": None, "counts/b.json": None}, "has no counts"),
        ({"units/u1.ll": None}, "needs units/u1.ll"),
        ({"units/u1.json": None}, "needs units/u1.json"),
        (with_blocks([0, 8, 1, 0, 1, 0]), "counts/a.json"),
        (with_blocks([0, 0, 33, 0, 1, 0]), "counts/a.json"),
        (with_blocks([0, 0, 1.5, 0, 1, 0]), "counts/a.json"),
        (with_blocks([3, 0, 1, 0, 1, 0]), "a block that kernel lacks"),
    ],
)
def test_damage_is_named(change, message):
    with pytest.raises(WavevizError, match=message):
        read({name: data for name, data in (RUN | change).items() if data}).counts(KERNEL, 3)


def test_an_oversized_file_is_refused(monkeypatch):
    monkeypatch.setattr(recording, "MAX_JSON_BYTES", 300)
    with pytest.raises(WavevizError, match="larger than the limit"):
        read(RUN)


@given(st.data())
def test_any_value_in_any_place_is_read_or_refused(data):
    run = copy.deepcopy(RUN)
    node = run[data.draw(st.sampled_from(["recording.json", "units/u1.json", "counts/a.json"]))]
    while True:
        key = data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node)))))
        if not (node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 5))):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from([None, -1, 2**63, 2**70, 0.5, "x", [], [[]], {}, [1]]))
    try:
        read(run).idle_lanes()
        assert min(read(run).counts(KERNEL, 3).lanes) >= 0
    except WavevizError as error:
        assert error.file
