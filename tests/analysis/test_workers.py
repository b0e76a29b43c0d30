"""A large program is prepared on several cores, which must change no answer."""

import sys
import threading

import pytest

import waveviz
from tests.analysis.builders import calls_to
from tests.support import SAMPLES, capture
from waveviz.support import forking

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers are used on Linux only")
TOOLCHAINS = "dense", "sparse", "llvm23"
FORMS = "plain.ll", "{}/instrumented.ll", "{}/annotated.ll"


@pytest.fixture
def use_workers(monkeypatch):
    """Gives the list of the forks from then on."""

    def start():
        monkeypatch.setattr(forking, "SMALLEST_CHUNK", 1)
        monkeypatch.setattr(forking, "worker_count", lambda: 3)
        return calls_to(monkeypatch, forking, "_start")

    return start


@pytest.mark.parametrize("toolchain", TOOLCHAINS)
@pytest.mark.parametrize("form", FORMS)
def test_a_run_is_the_same_on_any_number_of_cores(toolchain, form, use_workers):
    def shown():
        profiles = [] if "annotated" in form else [capture(toolchain)]
        answer = waveviz.load(SAMPLES / form.format(toolchain), *profiles)
        return answer.to_dict(), answer.source().to_dict()

    alone, forks = shown(), use_workers()
    assert shown() == alone
    assert len(forks) == 2


@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_a_comparison_is_the_same_on_any_number_of_cores(toolchain, use_workers):
    def compared():
        runs = "baseline.sampling0", "baseline.sampling3", "sorted.sampling0"
        ir = SAMPLES / toolchain / "instrumented.ll"
        answer = waveviz.compare(*(capture(toolchain, run) for run in runs), ir=ir)
        return answer.to_dict(), answer.lines.to_csv(), answer.report.comparison.runs

    (*alone, _), forks = compared(), use_workers()
    *spread, runs = compared()
    assert spread == alone
    assert forks
    for functions in zip(*(run.functions for run in runs), strict=True):
        assert len({id(function.counts.body) for function in functions}) == 1


def test_a_worker_does_not_hide_a_malformed_function(tmp_path, use_workers):
    before, _, last = (SAMPLES / "dense/annotated.ll").read_text().rpartition("br label %")
    (tmp_path / "k.ll").write_text(f"{before}br label %nowhere.{last}")
    use_workers()
    with pytest.raises(waveviz.WavevizError, match="branches to %nowhere"):
        waveviz.load(tmp_path / "k.ll").to_dict()


def test_nothing_forks_beside_another_thread(monkeypatch):
    monkeypatch.setattr(forking, "SMALLEST_CHUNK", 1)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1, 2})
    forks = calls_to(monkeypatch, forking, "_start")
    asker = threading.Thread(target=waveviz.sample().to_dict)
    asker.start()
    asker.join()
    assert not forks
