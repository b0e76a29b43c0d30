"""A source that was edited after the build is pointed out, by the checksum in its DIFile."""

import hashlib
import shutil

import pytest

import waveviz
from tests.support import CASES, SAMPLES, capture
from waveviz.inputs.sources import Sources
from waveviz.ir.locations import Location
from waveviz.model.files import InputFile

CASE = CASES / "edited-source"
RUN = SAMPLES / "dense/annotated.ll"
TEXT = b"int a; // \xe9\nint b;\n"
SAVED = [
    mark + TEXT.replace(b"\n", end) for mark in (b"", b"\xef\xbb\xbf") for end in (b"\n", b"\r\n")
]


def at(compiled, kind="md5"):
    return Location("src/k.c", 1, 1, "f", "/build", hashlib.new(kind, compiled).hexdigest())


def test_an_export_says_that_the_source_changed(tmp_path):
    def page(*inputs):
        waveviz.load(*inputs).function("work").export(tmp_path / "o.html")
        return (tmp_path / "o.html").read_text()

    assert "k.c has changed since it was compiled" in page(CASE)
    lines = (CASE / "k.c").read_text().splitlines(keepends=True)
    (tmp_path / "k.c").write_text("".join(line for line in lines if "// note" not in line))
    restored = page(CASE, tmp_path / "k.c")
    assert "changed since" not in restored
    assert "note 1" not in restored


@pytest.mark.parametrize("kind", ["md5", "sha1", "sha256"])
@pytest.mark.parametrize("compiled", SAVED)
def test_line_ends_and_a_byte_order_mark_are_no_edit(kind, compiled):
    for saved in SAVED:
        for content, edited in (saved, False), (saved.replace(b"b;", b"c;"), True):
            assert (
                Sources([], [InputFile("k.c", content)]).read(at(compiled, kind)).edited is edited
            )


def test_the_file_that_was_compiled_wins_over_likelier_ones(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/k.c").write_text("newer\n")
    (tmp_path / "k.c").write_text("older\n")
    sources = Sources([tmp_path], [InputFile("src/k.c", b"given\n")])
    assert sources.read(at(b"older\n")) == (["older"], False)
    assert sources.read(at(b"lost\n")) == (["given"], True)
    assert sources.read(Location("src/k.c", 1, 1, "f", "/build")) == (["given"], None)


@pytest.mark.parametrize("packed", [False, True])
def test_a_folder_of_sources_may_be_named_but_is_no_run(waveviz, tmp_path, packed):
    (tmp_path / "src").mkdir()
    shutil.copy(SAMPLES / "gallery.cu", tmp_path / "src")
    folder = shutil.make_archive(tmp_path / "a", "zip", tmp_path / "src") if packed else "src"
    shown = waveviz("show", RUN, tmp_path / folder)
    assert (shown.status, "Not used" in shown.out + shown.err) == (0, False)
    assert waveviz("show", tmp_path / folder).status == 2
    assert waveviz("compare", RUN, RUN, tmp_path / folder).status == 2


def test_a_folder_whose_counts_would_be_missed_is_not_taken_for_sources(waveviz, tmp_path):
    shutil.copy(SAMPLES / "gallery.cu", tmp_path)
    shutil.copytree(capture("dense").parent, tmp_path / "rank0")
    refused = waveviz("show", RUN, tmp_path)
    assert (refused.status, "rank0" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("content", "why"), [(b"", "is empty"), (bytes(99), "is not text"), (b"int a;", "is cut short")]
)
def test_a_bad_source_is_named_and_its_namesake_is_read(tmp_path, content, why):
    (bad := tmp_path / "gallery.cu").write_bytes(content)
    run = waveviz.load(RUN, bad, SAMPLES / "gallery.cu").report.run
    assert [(each.name, why in each.reason) for each in run.unused] == [(str(bad), True)]
    lines = (SAMPLES / "gallery.cu").read_text().splitlines()
    assert run.sources.read(run.functions[0].home).lines == lines
