"""What a tab shows after each of several drops."""

import hashlib
import io
import itertools
import zipfile

import pytest
from starlette.datastructures import UploadFile

import waveviz
from tests.recordings.support import PATH_TRACER, RUN
from tests.support import SAMPLES, capture
from waveviz.ui import cache, startup
from waveviz.ui.drops import take
from waveviz.ui.standing import left_over
from waveviz.ui.uploads import NO_FILES
from waveviz.ui.workspace import open_workspace

IR = (SAMPLES / "dense/instrumented.ll").read_bytes()
ANNOTATED = (SAMPLES / "dense/annotated.ll").read_bytes()
PROFILE = capture("dense").read_bytes()
SORTED = capture("dense", "sorted.sampling0").read_bytes()
SOURCE = (SAMPLES / "gallery.cu").read_bytes()
EDITED = SOURCE.replace(b"sum += value[k]", b"sum += NEWER[k]")
OF_OTHER_CODE = b":ir\nother\n7\n1\n5\n"
UNRELATED_IR = b"""source_filename = "unrelated.cu"
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @unrelated() {
  ret void
}
"""
RECORDING = {p.relative_to(RUN).as_posix(): p.read_bytes() for p in RUN.rglob("*") if p.is_file()}


class Tab:
    def __init__(self, page="overview"):
        self.page, self.address = page, {}

    def drop(self, files):
        parts = [UploadFile(io.BytesIO(content), filename=name) for name, content in files.items()]
        move = take(parts, self.page, self.address)
        changed = self.address | move["changes"]
        self.address = {key: value for key, value in changed.items() if value is not None}
        self.page, files = move["page"], cache.find(self.address["files"])
        self.news, self.workspace = files.news, open_workspace(files)
        return self

    @property
    def report(self):
        return self.workspace.report(self.address["run"])

    def source(self, run=None):
        """The text that is shown for the first function."""
        run = self.workspace.report(run or self.address["run"]).run
        found = run.sources.read(run.functions[0].home)
        return found and "".join(f"{line}\n" for line in found.lines).encode()


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_a_newer_profile_of_the_same_name_is_shown_and_a_repeat_shows_the_first_again():
    tab = Tab().drop({"k.ll": IR, "p.profraw": PROFILE}).drop({"p.profraw": SORTED})
    assert tab.news.added == "Showing upload 2/p.profraw, which you just added."
    assert "gallery.cu:40" not in tab.report.findings[0]
    assert "gallery.cu:40" in tab.drop({"p.profraw": PROFILE}).report.findings[0]
    assert len(tab.workspace.plans) == 2


@pytest.mark.parametrize("order", ["ir other right", "ir right other", "right other ir"])
def test_a_profile_of_other_code_never_hides_the_right_one(order):
    files = {"ir": {"k.ll": IR}, "other": {"o.proftext": OF_OTHER_CODE}, "right": {"p": PROFILE}}
    tab = Tab()
    for each in order.split():
        tab.drop(files[each])
    assert "gallery.cu:40" in tab.report.findings[0]
    assert tab.news.suspects == (("o.proftext",) if order.endswith("other") else ())


@pytest.mark.parametrize("share", [0.05, 0.2, 0.4, 0.6, 0.8, 0.95])
@pytest.mark.parametrize("whole_first", [True, False])
def test_cut_ir_never_takes_over(share, whole_first):
    drops = [{"k.ll": ANNOTATED}, {"cut.ll": ANNOTATED[: int(len(ANNOTATED) * share)]}]
    tab = Tab()
    for files in drops[:: 1 if whole_first else -1]:
        tab.drop(files)
    assert list(tab.workspace.plans) == [tab.address["run"]] == ["k.ll"]
    assert tab.workspace.problems["cut.ll"].startswith("cut.ll")


def test_a_second_try_takes_a_bad_files_place():
    tab = Tab().drop({"k.ll": IR, "p.profraw": PROFILE[:500]}).drop({"p.profraw": PROFILE})
    assert (tab.address["run"], tab.workspace.problems) == ("p.profraw", {})


def test_a_newer_builds_ir_is_shown_and_each_profile_keeps_its_own():
    newer = IR.replace(b'filename: "gallery.cu"', b'filename: "newer.cu"')
    tab = Tab().drop({"p.profraw": PROFILE, "k.ll": IR}).drop({"k.ll": newer})
    assert "newer.cu:40" in tab.report.findings[0]
    tab.drop({"p.profraw": SORTED})
    used = {name: [e.name for e in plan.shared] for name, plan in tab.workspace.plans.items()}
    assert used == {"p.profraw": ["k.ll"], "upload 2/p.profraw": ["upload 2/k.ll"]}


def test_a_drop_goes_to_the_page_that_can_show_it():
    tab = Tab("explore").drop({"O2.log.gz": (SAMPLES / "audit/O2.log.gz").read_bytes()})
    assert (tab.page, tab.address["audit.log"]) == ("audit", "O2.log.gz")
    assert tab.drop({"k.ll": IR, "p.profraw": PROFILE}).page == "overview"


GOOD = {"k.ll": IR, "p.profraw": PROFILE, "gallery.cu": SOURCE}
STRAYS = {
    "profile of other code": {"stray.proftext": OF_OTHER_CODE},
    "profile of another GPU": {"gfx942.stray.proftext": OF_OTHER_CODE},
    "unrelated IR": {"stray.ll": UNRELATED_IR},
    "cut source": {"stray/gallery.cu": SOURCE[:2000]},
}


@pytest.mark.parametrize("order", list(itertools.permutations(GOOD)), ids=" ".join)
def test_a_file_that_is_early_waits(order):
    tab = Tab()
    for at, name in enumerate(order):
        news = tab.drop({name: GOOD[name]}).news
        needs = {"k.ll", "p.profraw"} - {name}
        assert (news.conflict, tab.workspace.problems) == ("", {})
        is_used = name in news.unchecked if name == "gallery.cu" else bool(news.added)
        assert is_used == needs.issubset(order[:at]) != (name in news.waiting)
    assert ("gallery.cu:40" in tab.report.findings[0], tab.source()) == (True, SOURCE)


@pytest.mark.parametrize("stray", STRAYS)
def test_in_no_order_does_a_stray_file_change_the_run(stray):
    alone = Tab().drop(GOOD).report
    drops = [{name: content} for name, content in GOOD.items()] + [STRAYS[stray]]
    for order in itertools.permutations(drops):
        tab = Tab()
        for files in order:
            news = tab.drop(files).news
            assert set(news.suspects) <= {name.partition("/")[0] for name in files}
            assert "stray" not in news.added or files is not STRAYS[stray]
            if files is not STRAYS[stray] and "stray" not in " ".join(tab.workspace.entries):
                assert not news.suspects
        assert (tab.address["run"], tab.source()) == ("p.profraw", SOURCE)
        assert tab.report.findings == alone.findings
        assert len(tab.report.functions) == len(alone.functions)


@pytest.mark.parametrize("stray", STRAYS)
@pytest.mark.parametrize("good", [GOOD, inside("run", GOOD)], ids=["files", "folder"])
def test_beside_a_good_run_a_stray_file_gets_the_reason(stray, good):
    tab = Tab().drop(good)
    shown = tab.address["run"]
    news = tab.drop(STRAYS[stray]).news
    why = {"profile of another GPU": "from: gfx942", "cut source": "cut short"}
    assert why.get(stray, "no function in common") in news.conflict
    assert (news.added, news.suspects) == ("", (next(iter(STRAYS[stray])).partition("/")[0],))
    assert (tab.address["run"], tab.source()) == (shown, SOURCE)


@pytest.mark.parametrize("order", [("k.ll", "o.proftext"), ("o.proftext", "k.ll")])
def test_of_two_files_that_conflict_the_newer_is_the_suspect(order):
    files = {"k.ll": IR, "o.proftext": OF_OTHER_CODE}
    older, newer = order
    tab = Tab().drop({older: files[older]}).drop({newer: files[newer]})
    assert (tab.news.suspects, tab.address["run"]) == ((newer,), older)
    assert tab.news.conflict.startswith(f"{newer}: no match for {older}")
    assert tab.report.findings


def test_a_profile_of_an_older_build_gets_the_reason():
    stale = b":ir\n%b\n7\n1\n5\n" % Tab().drop(GOOD).report.functions[0].symbol.encode()
    tab = Tab().drop(GOOD).drop({"stale.proftext": stale})
    assert (tab.news.suspects, tab.address["run"]) == (("stale.proftext",), "p.profraw")
    assert "is not the profiled one" in tab.news.conflict


@pytest.mark.parametrize("bad", [b"", b"\x7fELF\2\1\1\0\0" * 900, SOURCE[:2000], EDITED[:4000]])
@pytest.mark.parametrize("good", [GOOD, inside("run", GOOD)], ids=["files", "folder"])
def test_a_bad_source_is_named_and_the_good_one_stays(bad, good):
    tab = Tab().drop(good).drop({"gallery.cu": bad})
    newest = tab.workspace.files.uploads[-1].name
    assert [*tab.workspace.problems, *tab.news.suspects] == [newest]
    assert (tab.news.added, tab.source()) == ("", SOURCE)


@pytest.mark.parametrize("good", [GOOD, inside("run", GOOD)], ids=["files", "folder"])
def test_the_newest_source_is_shown_until_a_newer_build_brings_its_own(good):
    tab = Tab().drop(good)
    first = tab.address["run"]
    assert tab.drop({"gallery.cu": EDITED}).source() == EDITED
    assert tab.drop({"gallery.cu": SOURCE}).source() == SOURCE
    newer = {"k.ll": IR + b"\n", "p.profraw": SORTED, "gallery.cu": EDITED + b"// newer\n"}
    assert tab.drop(newer).source() == newer["gallery.cu"]
    assert tab.source(first) == SOURCE


@pytest.mark.parametrize("early", [True, False])
@pytest.mark.parametrize("pack", [lambda files: {"src.zip": zipped(files)}, dict], ids=["zip", ""])
def test_a_folder_of_sources_is_used(pack, early):
    tree = {"README.md": b"# Notes\n", "gpu/gallery.cu": SOURCE, "cpu/host.c": b"int x;\n"}
    drops = [{"k.ll": IR, "p.profraw": PROFILE}, pack(inside("src", tree))]
    tab = Tab()
    for files in drops[:: -1 if early else 1]:
        assert not tab.drop(files).news.conflict
    assert (tab.source(), tab.workspace.problems, list(tab.report.run.unused)) == (SOURCE, {}, [])


def test_a_recording_packed_with_other_files_opens_under_the_archives_name():
    tab = Tab().drop(
        {"before.zip": zipped({"README.md": b"# Notes\n", **inside("run", RECORDING)})}
    )
    assert tab.news.added == "Showing before, which you just added."
    assert [each.name for each in tab.report.run.unused] == ["before.zip/README.md"]
    assert tab.report.findings == Tab().drop(inside("run", RECORDING)).report.findings


@pytest.mark.parametrize("early", [True, False])
def test_a_recording_takes_the_sources_that_it_lacks(early):
    whole = Tab().drop(inside("run", RECORDING))
    name = whole.report.functions[0].home.file
    lacking = {path: content for path, content in RECORDING.items() if not path.endswith(name)}
    tab = Tab()
    for files in [inside("run", lacking), {name: whole.source()}][:: -1 if early else 1]:
        assert not tab.drop(files).news.conflict
    assert (tab.source(), list(tab.report.run.unused)) == (whole.source(), [])
    assert "holds its own copy" in whole.drop({name: EDITED}).news.waiting
    assert whole.source() == tab.source()


def parts(*names, of=RECORDING):
    return {path: content for path, content in of.items() if path.partition("/")[0] in names}


def runs_of(tab):
    return [name for name, plan in tab.workspace.plans.items() if not plan.sampling]


PARTS = "recording.json", "units", "counts", "sources"
MAIN = next(RUN.glob("sources/*/main.cu")).read_bytes()


def test_a_recordings_parts_open_as_it_and_a_repeat_adds_nothing():
    tab = Tab().drop(RECORDING)
    assert tab.news.added == "Showing recording, which you just added."
    assert tab.report.findings == Tab().drop(inside("run", RECORDING)).report.findings
    assert (tab.source(), list(tab.report.run.unused), tab.workspace.problems) == (MAIN, [], {})
    assert runs_of(tab.drop(dict(reversed(RECORDING.items())))) == ["recording"]


@pytest.mark.parametrize("order", list(itertools.permutations(PARTS)), ids=" ".join)
def test_a_recordings_part_that_is_early_waits(order):
    tab = Tab()
    for at, name in enumerate(order, 1):
        assert (tab.drop(parts(name)).news.conflict, tab.workspace.problems) == ("", {})
        (upload,) = tab.workspace.files.uploads
        lacking = set(order[at:]) - {"sources"}
        assert tab.workspace.of_samples == bool(lacking)
        assert set(upload.waits_for) == lacking or order[:at] == ("sources",)
    assert (runs_of(tab), tab.source()) == (["recording"], MAIN)


def test_a_wrong_part_gives_way_and_another_recordings_parts_make_another_run():
    files = (path for path in PATH_TRACER.rglob("*") if path.is_file())
    other = {path.relative_to(PATH_TRACER).as_posix(): path.read_bytes() for path in files}
    tab = Tab().drop(parts("recording.json", "units") | parts("counts", of=other))
    assert tab.workspace.problems["recording"].startswith("recording/counts/")
    assert (runs_of(tab.drop(parts("counts"))), tab.workspace.problems) == (["recording"], {})
    assert runs_of(tab.drop(other)) == ["recording", "upload 2/recording"]


def test_stored_sources_serve_a_recording_that_came_in_its_folder():
    tab = Tab().drop(inside("run", parts(*PARTS[:3]))).drop(parts("sources"))
    assert tab.source() == MAIN


@pytest.mark.parametrize("name", ["units", "counts", "sources"])
def test_a_folder_of_profiles_may_have_the_name_of_a_part(name):
    tab = Tab().drop(inside(name, GOOD | {"settings.json": b"{}"}))
    assert (runs_of(tab), tab.source()) == ([name], SOURCE)


def test_a_recordings_parts_may_all_be_named(monkeypatch):
    named = tuple(sorted(RUN.iterdir()))
    assert waveviz.load(*named).to_dict()["functions"] == waveviz.load(RUN).to_dict()["functions"]
    monkeypatch.setattr(startup, "current", startup.Startup(named))
    workspace = open_workspace(NO_FILES)
    assert (list(workspace.entries), workspace.problems) == ([str(RUN)], {})


def test_profiles_that_are_packed_beside_a_readme_open():
    tab = Tab().drop({"r.zip": zipped({"README.md": b"# Notes\n", **inside("run", GOOD)})})
    assert ("gallery.cu:40" in tab.report.findings[0], tab.source()) == (True, SOURCE)


def test_a_source_that_no_code_names_waits():
    news = Tab().drop(GOOD).drop({"other.cu": b"int x;"}).news
    assert (news.added, news.conflict) == ("", "")
    assert news.waiting.startswith("other.cu: waiting")


def test_on_audit_unrelated_ir_waits_and_the_pair_stays():
    tab = Tab("audit").drop({"a.ll": ANNOTATED}).drop({"b.ll": ANNOTATED + b"\n"})
    assert tab.drop({"stray.ll": UNRELATED_IR}).news.waiting.startswith("stray.ll")
    assert list(tab.workspace.ir)[-2:] == ["a.ll", "b.ll"]


def test_a_dropped_run_keeps_what_it_has_of_the_selection():
    tab = Tab("explore").drop({"k.ll": IR, "p.profraw": PROFILE})
    chosen = {"function": "heat_step", "block": "if.then16", "line": "gallery.cu:103"}
    tab.address |= chosen
    assert chosen.items() <= tab.drop({"sorted.profraw": SORTED}).address.items()
    edited = ANNOTATED.replace(b"DILocation(line: 10", b"DILocation(line: 11")
    assert chosen.keys() & tab.drop({"edited.ll": edited}).address.keys() == {"function", "block"}
    assert not chosen.keys() & tab.drop(inside("run", RECORDING)).address.keys()


def build(source, text_hash):
    """Of a program with two functions. `text_hash` is that of the shape of `work`."""
    checksum = hashlib.md5(source, usedforsecurity=False).hexdigest()
    function = """define void @{0}() !dbg !{1} {{
  call void @llvm.instrprof.increment(ptr @__profn_{0}, i64 {3}, i32 1, i32 0)
  ret void, !dbg !{2}
}}
!{1} = distinct !DISubprogram(name: "{0}", file: !0, line: 1)
!{2} = !DILocation(line: 1, scope: !{1})
"""
    ir = f"""source_filename = "p.c"
target triple = "x86_64-unknown-linux-gnu"
@__profn_work = private constant [4 x i8] c"work"
@__profn_same = private constant [4 x i8] c"same"
{function.format("work", 1, 2, text_hash)}{function.format("same", 3, 4, 7)}
!0 = !DIFile(filename: "p.c", directory: "/w", checksumkind: CSK_MD5, checksum: "{checksum}")
"""
    profile = f":ir\nwork\n{text_hash}\n1\n5\n\nsame\n7\n1\n5\n"
    return {"p.ll": ir.encode(), "p.proftext": profile.encode(), "p.c": source}


OLD = build(b"void work() {} void same() {}\n", 1)
NEW = build(b"void work() { ; } void same() {}\n", 2)


def only(files, *names):
    return {name: files[name] for name in names}


@pytest.mark.parametrize(
    ("text", "why", "is_shown"),
    [(NEW["p.c"], "not the version", True), (b"int main() {}\n", "another program", False)],
)
def test_a_source_that_was_not_compiled_gets_no_tick(text, why, is_shown):
    tab = Tab().drop(only(OLD, "p.ll", "p.proftext")).drop({"p.c": text})
    assert (tab.news.added, tab.news.suspects) == ("", ("p.c",))
    assert why in tab.news.conflict
    assert tab.source() == (text if is_shown else None)


@pytest.mark.parametrize("text", [SOURCE, EDITED], ids=["same", "other"])
@pytest.mark.parametrize("name", ["gallery.cu", "src/gallery.cu"])
def test_with_no_checksum_a_source_is_shown_and_gets_no_tick(name, text):
    assert b"checksum" not in IR
    tab = Tab().drop(only(GOOD, "k.ll", "p.profraw")).drop({name: text})
    assert (tab.news.added, tab.news.waiting, tab.news.conflict) == ("", "", "")
    assert tab.news.unchecked.startswith(name.partition("/")[0])
    assert (tab.source(), left_over(tab.workspace, "p.profraw")) == (text, {})


def test_a_tick_is_for_a_matching_checksum_and_a_folder_needs_one_for_each_source():
    def runs():
        return Tab().drop(only(OLD, "p.ll", "p.proftext")).drop(only(GOOD, "k.ll", "p.profraw"))

    sources = only(OLD, "p.c") | only(GOOD, "gallery.cu")
    news = runs().drop(sources).news
    assert (news.added, news.unchecked.partition(":")[0]) == ("Added p.c.", "gallery.cu")
    news = runs().drop(inside("src", sources)).news
    assert (news.added, news.unchecked.partition(":")[0]) == ("", "src")


@pytest.mark.parametrize("order", list(itertools.permutations(NEW)), ids=" ".join)
def test_the_files_of_a_newer_build_wait_for_each_other(order):
    tab = Tab().drop(OLD)
    for at, name in enumerate(order, 1):
        news = tab.drop(only(NEW, name)).news
        is_whole = {"p.ll", "p.proftext"}.issubset(order[:at])
        assert (news.conflict, bool(news.added), bool(news.waiting)) == ("", is_whole, not is_whole)
        assert tab.address["run"] == ("upload 2/p.proftext" if is_whole else "p.proftext")
        assert not any(function.unmapped_reason for function in tab.report.run.functions)
    assert (tab.source("p.proftext"), tab.source()) == (OLD["p.c"], NEW["p.c"])
    for run in tab.workspace.plans:
        assert not (tab.workspace.report(run).run.unused or left_over(tab.workspace, run))


def test_files_that_no_run_uses_are_named_after_later_drops():
    tab = Tab().drop(GOOD).drop(only(OLD, "p.ll")).drop(only(OLD, "p.c"))
    assert (tab.news.added, tab.news.conflict) == ("", "")
    assert [entry.name for entry in left_over(tab.workspace, "p.profraw")] == ["p.ll", "p.c"]
    assert not left_over(tab.drop(only(OLD, "p.proftext")).workspace, "p.profraw")


def test_which_lines_are_the_users_does_not_depend_on_the_stored_texts():
    whole = (SAMPLES / "pathtracer").rglob("*")
    files = {p.relative_to(SAMPLES).as_posix(): p.read_bytes() for p in whole if p.is_file()}
    lacking = {path: content for path, content in files.items() if not path.endswith("path.cuh")}
    assert len(lacking) == len(files) - 1
    assert "path.cuh:" in Tab().drop(lacking).report.findings[0]


@pytest.mark.parametrize("run", [RECORDING, GOOD], ids=["recordings", "profiles"])
def test_an_archive_of_two_runs_opens_as_two_and_the_commands_say_why_not(run, tmp_path):
    packed = zipped({"README.md": b"# Notes\n", **inside("a", run), **inside("b", run)})
    tab = Tab().drop({"two.zip": packed})
    runs = [name for name, plan in tab.workspace.plans.items() if not plan.sampling]
    assert (runs, tab.news.conflict, tab.workspace.problems) == (["two.zip/a", "two.zip/b"], "", {})
    assert [each.name for each in tab.report.run.unused] == ["two.zip/README.md"]
    assert tab.report.findings == Tab().drop(inside("run", run)).report.findings
    (tmp_path / "two.zip").write_bytes(packed)
    with pytest.raises(waveviz.WavevizError, match=r"two.zip: holds 2 runs \(a/, b/\)"):
        waveviz.load(tmp_path / "two.zip")
