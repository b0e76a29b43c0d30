"""Code in a sentence looks like code, and a sentence names the settings of its own interface."""

from xml.etree import ElementTree

import pygraphviz
import pytest

import waveviz
from tests.support import SAMPLES
from waveviz.render.formats.graph_images import graph_svg
from waveviz.render.safe_text import prose, sentence_html, sentence_lines
from waveviz.support.setting_names import speaking_for


def test_a_code_span_is_marked_and_escaped():
    assert sentence_html("Run `a <b>` (or `c`).") == (
        "Run <code>a &lt;b&gt;</code> (or <code>c</code>)."
    )


@pytest.mark.parametrize("name", ["a`b`c.cu", "`anonymous namespace'::f", "``", "`x`y"])
def test_a_backtick_in_a_name_stays_and_spoils_no_span(name):
    text = f"In {name} use `make`."
    assert sentence_html(text).replace("&#x27;", "'") == f"In {name} use <code>make</code>."
    assert prose(text).endswith(" use `make`.")


def test_a_span_in_a_picture_may_run_over_lines():
    lines = sentence_lines("Use `waveviz record <x> now` & see.", 20)
    parsed = [ElementTree.fromstring(f"<text>{line}</text>") for line in lines]
    assert ["".join(line.itertext()) for line in parsed] == ["Use waveviz record", "<x> now & see."]
    assert [span.text for line in parsed for span in line] == ["waveviz record", "<x> now"]


def test_a_listing_shows_its_headline_without_backticks(tmp_path):
    (path,) = waveviz.sample("llvm23/baseline.sampling0").source().export(tmp_path / "lines.svg")
    text = " ".join(ElementTree.parse(path).getroot().itertext())
    assert "waveviz record" in " ".join(text.split())
    assert "`" not in text


def test_dot_quotes_a_captions_command_and_keeps_the_backticks_of_names(tmp_path):
    (tmp_path / "k.ll").write_text('define void @"`f`"() {\n"`b`":\n  ret void\n}\n')
    (tmp_path / "k.proftext").write_text(":ir\n`f`\n7\n1\n5\n")
    (path,) = waveviz.load(tmp_path / "k.ll", tmp_path / "k.proftext").export(tmp_path / "k.dot")
    drawn = ElementTree.fromstring(pygraphviz.AGraph(str(path)).draw(format="svg", prog="dot"))
    texts = [each.text for each in drawn.findall(".//{*}text")]
    assert "“waveviz dump-ir -o kernel.ll -- <your compile command>”" in " ".join(texts)
    assert [text for text in texts if "`" in text] == ["`f`", "`b`"]


@pytest.mark.parametrize(
    ("interface", "name"), [("api", "whole=True"), ("app", "“The whole graph”")]
)
def test_a_picture_names_the_setting_of_its_interface(interface, name):
    (view,) = waveviz.sample("pathtracer").report.views(1).values()
    with speaking_for(interface):
        text = "".join(ElementTree.fromstring(graph_svg(view)).itertext())
    assert name in text
    assert "--whole" not in text


def test_a_command_names_its_option(waveviz, tmp_path):
    waveviz("export", SAMPLES / "pathtracer", "-o", tmp_path / "graph.svg")
    assert "--whole" in (tmp_path / "graph.svg").read_text()
