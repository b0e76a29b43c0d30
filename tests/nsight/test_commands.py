"""What the commands and the app say of reports. NVIDIA's reader is replaced by made-up launches."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.nsight.machine import launch_of, run_of
from tests.nsight.test_sass import if_else
from tests.ui.conftest import empty_cache  # noqa: F401
from tests.ui.test_drops import Tab
from waveviz.profile.nsight import reader
from waveviz.profile.nsight.framing import MAGIC
from waveviz.render.formats.markdown import as_markdown
from waveviz.render.single.report import RunReport


@pytest.fixture
def report(monkeypatch, tmp_path):
    """Makes a file that reads as these launches."""
    held = {}

    def make(name, *launches):
        held[name] = launches
        (tmp_path / name).write_bytes(MAGIC + name.encode())
        return tmp_path / name

    def read(file):
        launches = [replace(each, report=file.name) for each in held[file.basename]]
        return reader.NsightReport(file.name, launches, {}, None)

    monkeypatch.setattr(reader, "read_report", read)
    return make


def without_lines(launch):
    places = [None] * len(launch.listing.places)
    return replace(launch, listing=replace(launch.listing, places=places))


@pytest.mark.parametrize("together", [True, False])
def test_a_dropped_report_with_no_counters_gets_the_command(report, together):
    good = report("good.ncu-rep", launch_of(if_else()))
    bare = report("bare.ncu-rep", replace(launch_of(if_else()), listing=None, columns={}))
    tab = Tab()
    for paths in [[good, bare]] if together else [[good], [bare]]:
        tab.drop({path.name: path.read_bytes() for path in paths})
    assert (tab.address["run"], tab.news.suspects) == ("good.ncu-rep", ("bare.ncu-rep",))
    assert "has no source counters" in tab.news.conflict and "ncu --set full" in tab.news.conflict


@pytest.mark.parametrize("early", [True, False])
def test_a_report_takes_its_source_and_keeps_it_beside_a_cut_one(report, early):
    launch = launch_of(if_else())
    file, last = max(filter(None, launch.listing.places))
    name, text = Path(file).name, b"x = 1;\n" * last
    drops = [{"r.ncu-rep": report("r.ncu-rep", launch).read_bytes()}, {name: text}]
    tab = Tab()
    for files in drops[:: -1 if early else 1]:
        assert not tab.drop(files).news.conflict
    assert tab.drop({name: text[:-7]}).news.suspects == (f"upload 2/{name}",)
    assert tab.source() == text


@pytest.mark.parametrize("lines", [lambda launch: launch, without_lines])
def test_each_build_of_a_kernel_names_its_own_report(waveviz, report, lines):
    one = report("a.ncu-rep", lines(launch_of(if_else())))
    other = report("b.ncu-rep", lines(launch_of([("EXIT", 1, 32)])))
    rows = waveviz("show", one, other, "--format", "csv", "--table", "functions").out
    assert "k (a.ncu-rep)" in rows and "k (b.ncu-rep)" in rows


def test_each_launch_of_an_old_report_has_its_work():
    new = [launch_of(if_else(lanes), index=at) for at, lanes in enumerate((32, 16, 32))]
    old = [
        replace(each, columns={k: v for k, v in each.columns.items() if k != "lanes"})
        for each in new
    ]
    works = [launch.work for launch in run_of(*old).launches]
    assert works == [sum(each.columns["lanes"]) for each in new]


@pytest.mark.parametrize(
    ("kernel", "chosen"),
    [("sum", [0]), ("ns::sum", [0]), ("su", [0, 1]), ("regex:sum", [0, 1]), ("Less$", [1])],
)
def test_an_exact_name_chooses_only_its_kernel(waveviz, report, kernel, chosen):
    symbols = "_ZN2ns3sumEPf", "_Z7sumLessPf", "other"
    launches = (launch_of(if_else(), kernel=name, index=at) for at, name in enumerate(symbols))
    data = waveviz("show", report("r", *launches), "--kernel", kernel, "--format", "json").json
    assert [each["index"] for each in data["launches"]] == chosen


@pytest.mark.parametrize("option", ["--launch", "--kernel"])
def test_a_choice_is_given_once(waveviz, report, capfd, option):
    with pytest.raises(SystemExit, match="2"):
        waveviz("show", report("r", launch_of(if_else())), option, 0, option, 2)
    assert f"{option}: give it only once" in capfd.readouterr().err


@pytest.mark.parametrize("has_lines", [True, False])
def test_code_without_lines_is_no_single_line(waveviz, report, has_lines):
    launches = launch_of([("EXIT", 1, 32)], kernel="a"), launch_of(if_else(), kernel="b", index=1)
    path = report("r", *(launches if has_lines else map(without_lines, launches)))
    result = waveviz("compare", path, "--function", "a", "--against", "b")
    assert "By source line" not in result.out and ("unpaired line" in result.out) == has_lines
    assert ("-lineinfo" in result.err) != has_lines


@pytest.mark.parametrize(("each", "share"), [(12, None), (13, 0.5)])
def test_a_share_of_samples_needs_a_hundred_and_is_explained(waveviz, report, each, share):
    launch = launch_of(if_else())
    launch = replace(launch, columns={**launch.columns, "samples": [each] * 8})
    path = report("r", launch)
    assert waveviz("show", path, "--format", "json").json["causes"][0]["share_of_samples"] == share
    for text in (waveviz("show", path).out, as_markdown(RunReport(run_of(launch)))):
        assert ("samples" in text) == ("not time to be saved" in text) == bool(share)


def test_refusals_speak_of_reports(waveviz, report, tmp_path):
    (tmp_path / "empty.ncu-rep").touch()
    assert "is empty. Copy the file again" in waveviz("show", tmp_path / "empty.ncu-rep").err
    alone = waveviz("compare", report("r", launch_of(if_else()))).err
    assert "report" in alone and "--against" in alone


@pytest.mark.parametrize("width", [50, 80, 140])
def test_a_terminal_breaks_no_number(waveviz, report, monkeypatch, width):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", str(width))
    waves = 1_234_567_891
    rows = [(text, *(n * waves for n in counts)) for text, *counts in if_else()]
    text = waveviz("show", report("r", launch_of(rows)), "--function", "k").out
    # The lanes of the entry, and the idle slots of the two sides.
    assert all(f"{n * waves:,}" in text for n in (32, 2 * 8, 24))
    assert "…" not in text and "─" * (width + 1) not in text
