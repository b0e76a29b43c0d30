"""A gate fails on what it could not judge, and the headline says so first."""

import gzip
import random
import re

import pytest

import waveviz
from tests.audit.planting import COUNTS, DIAMOND, audit_log, function, log, opt_log, stderr
from tests.ground_truth import true_blocks
from tests.support import CASES, SAMPLES, audit_of, needs
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.render.audit.report import AuditReport

GALLERY = SAMPLES / "dense" / "annotated.ll"
HEAT_STEP, SHADE = "_Z9heat_stepiiPKfPf", "_Z5shadeiPKiPKfPf"
SOUND = function(DIAMOND, COUNTS)
SCOPE = "-print-module-scope"
SAMPLE = gzip.decompress((SAMPLES / "audit/O2.log.gz").read_bytes()).decode()
# The sample's first passes, through the first loss, and its last line.
SHORT = SAMPLE[
    : SAMPLE.index("*** IR", SAMPLE.index("!0 = ", re.search(r"LoopRotate.*Pi \*", SAMPLE).end()))
]
SHORT += SAMPLE[SAMPLE.rindex("*** IR") :]


def headline(result):
    return AuditReport(result).findings[0]


def audit_pair(before, after):
    return audit_of([InputFile("a.ll", before.encode()), InputFile("b.ll", after.encode())])


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("cut.log.gz", "cut short at LoopRotatePass on mandelbrot"),
        ("crash.log.gz", "ends in a crash, after InstCombinePass on reduce_sequential"),
    ],
)
def test_the_headline_says_where_the_log_ends(name, says):
    answer = waveviz.audit(CASES / "crashed-log" / name)
    assert says in answer.headline and answer.to_dict()["not_judged"] == [answer.headline]
    assert answer.fails("wrong") and answer.function("saxpy").fails("wrong")


def usable_in_every_view(answer, tmp_path):
    """By function: the JSON's share, having checked that the other views give the same."""
    shown = {row.cells[0].text: row.cells[1] for row in answer.report.tables()[0].rows}
    shares = dict(
        zip(shown, (f["usable_share"] for f in answer.to_dict()["functions"]), strict=True)
    )
    assert {name: cell.value for name, cell in shown.items()} == shares
    frame = answer.functions.set_index("function")["usable_share"]
    assert frame.dropna().to_dict() == {k: v for k, v in shares.items() if v is not None}
    chart = answer.report.figure("timeline")
    assert {
        line.name: line.y[-1] for line in (chart.data if chart else ())
    } == frame.dropna().to_dict()
    answer.export(tmp_path / "report.md")
    text = (tmp_path / "report.md").read_text()
    assert text.count("| unknown |") == sum(cell.text == "unknown" for cell in shown.values())
    return shares


def test_a_cut_log_gives_a_share_only_where_it_saw_a_loss(tmp_path):
    (tmp_path / "cut.log").write_text(SHORT[: SHORT.rindex("*** IR")])
    answer = waveviz.audit(tmp_path / "cut.log")
    shares = usable_in_every_view(answer, tmp_path)
    # Rotation leaves mandelbrot only the count of its exit, which every wave reaches once.
    blocks = true_blocks("mandelbrot")
    kept = blocks["cleanup"].waves / sum(block.waves for block in blocks.values())
    assert shares.pop("mandelbrot") == answer.to_dict()["usable_share"] == pytest.approx(kept)
    assert list(shares.values()) == [None] * 3
    assert answer.report.function_table().rows[0].cells[1].text.endswith("% so far")
    assert answer.report.findings[1].startswith("So far, ")
    assert answer.report.findings[1].endswith("leaves out 3 functions whose share is unknown.")
    saxpy = answer.function("saxpy")
    assert saxpy.to_dict()["usable_share"] is None
    assert saxpy.functions[["wrong", "suspect", "lost"]].isna().all(axis=None)


def test_a_log_that_ends_before_any_loss_gives_no_share(tmp_path):
    answer = waveviz.audit(CASES / "crashed-log/cut.log.gz")
    assert list(usable_in_every_view(answer, tmp_path).values()) == [None] * 4
    assert answer.to_dict()["usable_share"] is None
    assert "%" not in " ".join(answer.report.findings)


@needs("opt-22")
def test_a_filtered_log_gives_no_share_and_no_graph_for_what_it_hides(tmp_path):
    options = "-passes=lower-switch,loop-rotate,simplifycfg", "-print-changed", SCOPE
    hidden = "-filter-print-funcs=_Z10mandelbrotiiiPi"
    (tmp_path / "one.log").write_text(opt_log(*options, hidden, GALLERY))
    answer = waveviz.audit(tmp_path / "one.log")
    shares = usable_in_every_view(answer, tmp_path)
    # The passes on shade, which has a switch to lower, come after the last dump.
    assert 0 < shares.pop("mandelbrot") < 1 and set(shares.values()) == {None}
    assert [f["judged_in_full"] for f in answer.to_dict()["functions"]] == [True] + [False] * 10
    assert SHADE not in answer.report.view_makers


def test_a_log_that_is_cut_anywhere_says_so_and_finds_nothing_more():
    whole, chance = audit_log(SHORT), random.Random(1)
    assert whole.findings and not whole.fails("wrong")
    banners = [match.start() for match in re.finditer(r"\*\*\* IR", SHORT)][1:]
    lines = [match.end() for match in re.finditer("\n", SHORT[:-1])][5:]
    ends = [
        *chance.sample(banners, 10),
        *chance.sample(lines, 10),
        SHORT.rindex("\ndefine ") + 12,
        *range(len(SHORT) - 60, len(SHORT) - 2, 9),
    ]
    for end in [*ends, *chance.sample(range(200, len(SHORT) - 2), 15)]:
        result = audit_log(SHORT[:end])
        assert result.fails("wrong") and "cut short" in headline(result), end
        assert set(result.findings) <= set(whole.findings), end


@pytest.mark.parametrize("share", [0.5, 0.9, 0.9999])
def test_a_cut_gzip_stream_is_judged_as_far_as_it_goes(share):
    packed = gzip.compress(SHORT.encode(), 1)
    result = audit_log(packed[: int(len(packed) * share)])
    assert result.fails("wrong") and "cut short" in headline(result)
    assert result.step(len(result.steps) - 1).after.functions


def test_a_log_whose_start_or_middle_is_missing_fails():
    middle = SHORT.index("\n!20 = ", len(SHORT) // 2)
    for text, says in (
        (SHORT[5000:], "start is cut off"),
        (SHORT[:middle] + SHORT[SHORT.index("\n*** IR", middle) :], "is damaged at"),
    ):
        result = audit_log(text)
        assert result.fails("wrong") and says in headline(result)


def test_llvm_23s_bare_functions_from_code_generation_are_said_to_be_unjudged():
    codegen = "*** IR Dump After CodeGen Prepare (codegenprepare) on f ***\n" + SOUND
    text = log(("At Start", SOUND), ("After A on f", "\n" + SOUND)) + codegen
    result = audit_log(text)
    assert "Code generation's passes were not judged" in headline(result)
    assert not result.fails("wrong") and audit_log(text[:-40]).fails("wrong")


def test_a_missing_last_newline_is_no_cut():
    assert not audit_log(SHORT.rstrip()).gaps


def test_a_banner_that_is_not_read_fails_and_shifts_no_blame():
    dumps = (
        ("At Start", SOUND),
        ("Beside A on f", function(DIAMOND)),
        ("After B on f", function(DIAMOND)),
    )
    result = audit_log(log(*dumps))
    assert result.fails("wrong") and "1 banner that could not be read" in headline(result)
    assert {f.pass_name for f in result.findings} == {"a pass that the log does not show"}


def test_a_banner_inside_a_string_is_no_banner():
    text = '@s = constant [22 x i8] c"*** IR Dump After A ***"\n' + SOUND
    assert not audit_log(log(("At Start", text), ("After B on f", text + "\n"))).gaps


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (log(("After A on f", SOUND)), "only one dump"),
        (
            log(("At Start", function(DIAMOND)), ("After A on f", "\n" + function(DIAMOND))),
            "no profile",
        ),
    ],
)
def test_a_log_with_nothing_to_judge(text, says):
    result = audit_log(text)
    assert result.fails("wrong") and says in headline(result)
    assert len(AuditReport(result).findings) == 1


@pytest.mark.parametrize(
    ("before", "after", "says", "fails"),
    [
        (SOUND, function(DIAMOND).replace("@f", "@g"), "no function in common", True),
        (function(DIAMOND), SOUND, "a.ll holds no profile", True),
        (function(DIAMOND), function(DIAMOND), "no profile", True),
        (SOUND, SOUND, "no change to audit", False),
    ],
)
def test_two_files_with_nothing_to_judge(before, after, says, fails):
    result = audit_pair(before, after)
    assert says in headline(result) and result.fails("wrong") == fails
    assert "No findings." not in AuditReport(result).findings
    assert AuditReport(result).data()["usable_share"] == (None if fails else 1)


def test_a_file_against_itself_is_not_judged(tmp_path):
    (tmp_path / "link.ll").symlink_to(GALLERY)
    for again in (GALLERY, tmp_path / "link.ll"):
        answer = waveviz.audit(GALLERY, again)
        assert answer.fails("wrong") and "was given twice" in answer.headline
        assert answer.to_dict()["usable_share"] is None


def test_what_else_a_folder_holds_is_named(tmp_path):
    (tmp_path / "passes.log").write_text(SHORT)
    (tmp_path / "other.ll").write_text(SOUND)
    (tmp_path / "run.profraw").write_bytes(next(SAMPLES.glob("dense/*/*.profraw")).read_bytes())
    (tmp_path / "rank0").mkdir()
    notes = " ".join(note for note in waveviz.audit(tmp_path).notes if note.startswith("Not used"))
    assert all(name in notes for name in ("other.ll", "run.profraw", "rank0"))
    assert "passes.log" not in notes


def test_a_diff_log_is_refused_by_name():
    with pytest.raises(WavevizError, match="-print-changed=diff"):
        waveviz.audit(CASES / "diff-log" / "passes.log")


@needs("opt-22", "diff")
@pytest.mark.parametrize("passes", ["simplifycfg", "ipsccp", "cgscc(function(simplifycfg),inline)"])
@pytest.mark.parametrize("form", ["diff", "cdiff", "diff-quiet", "cdiff-quiet"])
def test_every_diff_form_is_refused(form, passes):
    with pytest.raises(WavevizError, match="-print-changed=diff"):
        audit_log(opt_log(f"-passes={passes}", f"-print-changed={form}", SCOPE, GALLERY))


@needs("opt-22")
def test_a_dot_cfg_folder_is_refused(tmp_path):
    opt_log(
        "-passes=simplifycfg", "-print-changed=dot-cfg", f"-dot-cfg-dir={tmp_path}", stdin=SOUND
    )
    with pytest.raises(WavevizError, match="dot-cfg"):
        waveviz.audit(tmp_path)


@needs("opt-22")
@pytest.mark.parametrize("option", ["-print-changed", "-print-after-all", "-print-before-all"])
@pytest.mark.parametrize("extra", [[], ["-print-on-crash"]])
def test_a_real_crash_names_its_pass(option, extra):
    passes = "-passes=function(simplifycfg,trigger-crash-function)"
    result = audit_log(opt_log(passes, option, SCOPE, *extra, GALLERY, succeeds=False))
    assert "crash in trigger-crash-function on function saxpy" in headline(result)
    assert result.fails("wrong") and not result.findings


@needs("opt-22", "clang-22")
@pytest.mark.parametrize("option", ["-print-changed", "-print-after-all", "-print-before-all"])
@pytest.mark.parametrize(
    "command",
    [
        "opt-22 -O1 -S -o -",
        "opt-22 -O0 -f -o /dev/null",
        "opt-22 -passes=simplifycfg,instsimplify -verify-each -disable-output",
        "clang-22 -O2 -x ir - -c -o /dev/null",
        "clang-22 -O2 -x ir - -c -emit-llvm -o /dev/null",
        "clang-22 -O2 -x ir - -c -flto=thin -o /dev/null",
    ],
)
def test_whole_logs_pass_alone_and_in_turn(command, option):
    mllvm = ["-mllvm"] * command.startswith("clang")
    text = stderr(*command.split(), *mllvm, option, *mllvm, SCOPE, stdin=SOUND)
    # One end has no dump, which matters unless the pass there is a default pipeline's.
    unjudged = option != "-print-changed" and "-passes" in command
    for log_text in (text, text + text.replace("<stdin>", "b.c").replace('"-"', '"b.c"')):
        assert any(gap.fails for gap in audit_log(log_text).gaps) == unjudged


@needs("opt-22")
def test_a_default_pipeline_that_stops_between_two_dumps_is_cut():
    text = opt_log("-O2", "-print-after-all", SCOPE, stdin=SOUND)
    assert "cut short at" in headline(audit_log(text[: text.index("; *** IR Dump After GVN")]))


@needs("opt-22")
@pytest.mark.parametrize("option", ["-filter-print-funcs=none", "-filter-passes=licm"])
def test_a_log_that_was_filtered_to_nothing_fails(option):
    passes = "-passes=function(simplifycfg,loop(loop-rotate)),globalopt"
    result = audit_log(opt_log(passes, "-print-changed", SCOPE, option, GALLERY))
    assert result.fails("wrong") and "filtered to nothing" in headline(result)


@needs("opt-22")
@pytest.mark.parametrize("option", ["-print-changed", "-print-changed=quiet", "-print-after-all"])
def test_a_filter_never_shifts_a_loss_to_a_printed_pass(option):
    passes = "-passes=inferattrs,function(simplifycfg),ipsccp,function(reassociate,loop-simplify)"
    options = option, SCOPE, f"-filter-print-funcs={HEAT_STEP}"
    result = audit_log(opt_log(passes, *options, GALLERY))
    others = {finding.pass_name for finding in result.findings if finding.function != HEAT_STEP}
    assert others == {"a pass that the log does not show"}
    functions = {each["symbol"]: each for each in AuditReport(result).data()["functions"]}
    assert functions[SHADE]["first_loss"] == "a pass that the log does not show"
    assert not result.fails("wrong")
    if "quiet" not in option:
        assert "shows the passes on heat_step," in headline(result)
        assert result.fails("wrong", next(f for f in result.functions if f.symbol == SHADE))


@needs("opt-22")
@pytest.mark.parametrize("last", ["simplifycfg", "function(simplifycfg),globalopt"])
def test_a_loss_that_filter_passes_hides_fails_the_gate(last):
    options = f"-passes=function(instnamer),{last}", "-print-changed", SCOPE, GALLERY
    assert audit_log(opt_log(*options)).fails("lost")
    result = audit_log(opt_log(*options, "-filter-passes=instnamer"))
    assert result.fails("lost") and "-filter-passes hides" in headline(result)


@needs("opt-22")
@pytest.mark.parametrize("option", ["-print-changed=quiet", "-print-after-all"])
def test_a_change_before_the_first_dump_fails_the_gate(option):
    passes = "-passes=function(simplifycfg),function(loop-rotate)"
    result = audit_log(opt_log(passes, option, SCOPE, GALLERY))
    assert result.fails("wrong") and "starts after SimplifyCFGPass" in headline(result)


PREFIXES = {
    "GitHub Actions": lambda n: f"2026-10-01T09:{n // 600 % 60:02}:{n // 10 % 60:02}.{n:07}Z ",
    "GitLab": lambda n: f"2026-10-01T09:00:00.{n:06}Z 01E \x1b[0K",
    "Jenkins": lambda n: f"[2026-10-01T09:00:{n % 60:02}.{n % 1000:03}Z] ",
    "Buildkite": lambda n: f"\x1b_bk;t={1790000000000 + n}\x07",
    "a clock at midnight": lambda n: ("Jan 31 11:59:59 PM ", "Feb  1 12:00:00 AM ")[n // 500 % 2],
    "MSBuild": lambda n: "1>  ",
    "docker": lambda n: f"#12 {n / 50:.4g} ",
    "srun": lambda n: " 0: ",
    "padded clock": lambda n: f"[{n / 30:9.3f}] ",
    "numbered lines": lambda n: f"{n:6}\t",
    "colour": lambda n: "\x1b[0m\x1b[1;31m",
    "tag": lambda n: "\x1b[36mbuild (gpu) |\x1b[0m ",
}


@pytest.mark.parametrize("tool", PREFIXES)
def test_a_prefixed_log_gives_the_same_answer(tool):
    chance = random.Random(tool)
    lines = ["[1/900] Building CXX object a.cpp.o"] * chance.choice([3, 40_000])
    lines += [*SHORT.splitlines(), "[2/900] Linking"]
    end, trim = chance.choice(["\n", "\r\n"]), chance.choice([str, str.rstrip])
    text = "".join(trim(PREFIXES[tool](n) + line) + end for n, line in enumerate(lines))
    result = audit_log(text)
    assert AuditReport(result).data() == AuditReport(audit_log(SHORT)).data()
    assert result.step(0).after.text.rstrip() == audit_log(SHORT).step(0).after.text.rstrip()


def test_another_jobs_lines_inside_a_dump_are_ignored():
    text = "".join(f"1>{line}\n" for line in SHORT.splitlines())
    noisy = text.replace("1>}\n", "2>Compiling b.cpp\n1>}\n")
    assert audit_log(noisy).findings == audit_log(SHORT).findings
