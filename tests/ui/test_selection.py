"""A selection is of one run, and reaches another only by the pairing of the two."""

from xml.etree import ElementTree

import pytest

from tests.compare.builders import Node, run_of
from waveviz.analysis.compare.comparison import compare_runs
from waveviz.render import formats
from waveviz.render.compare.report import CompareReport
from waveviz.render.formats.graph_images import graph_dot, graph_svg
from waveviz.render.web.scene import build_scene
from waveviz.ui import cache, change, compare
from waveviz.ui.compared_selection import ComparedSelection
from waveviz.ui.screen import downloads
from waveviz.ui.selection import kept_across

OLD = ["void k() {", "load(p);", "if (i % 8 == 0)", "heavy(v, 2);", "store(p, v);", "}"]
NEW = [*OLD[:2], "while (seen[j] > limit)", "atomicInc(count);", *OLD[2:]]
EIGHTH = {
    "old": {"block": "if.end", "line": "k.hip:3"},
    "new": {"block": "if.end2", "line": "k.hip:5"},
}
ADDED = {"block": "if.end", "line": "k.hip:3"}
"""In the new version, where it has the label and the number that `i % 8` had."""


@pytest.fixture(autouse=True)
def shelf(monkeypatch):
    monkeypatch.setattr(cache.st, "session_state", {"shelf": "test"})


@pytest.fixture
def runs():
    def version(*blocks):
        return [
            Node(label, to, lanes, 100, stores=code, line=line)
            for label, to, lanes, code, line in blocks
        ]

    old = version(
        ("entry", ("if.end",), 3200, 1, 2),
        ("if.end", ("if.then", "exit"), 3200, 2, 3),
        ("if.then", ("exit",), 400, 3, 4),
        ("exit", (), 3200, 4, 5),
    )
    new = version(
        ("entry", ("if.end",), 3200, 1, 2),
        ("if.end", ("if.then", "if.end2"), 3200, 5, 3),
        ("if.then", ("if.end2",), 640, 6, 4),
        ("if.end2", ("if.then2", "exit"), 3200, 2, 5),
        ("if.then2", ("exit",), 400, 3, 6),
        ("exit", (), 3200, 4, 7),
    )
    extra = version(("entry", (), 3200, 3, 6))
    return {
        "old": run_of({"k": old}, label="old", source=OLD),
        "new": run_of({"k": new, "extra": extra}, label="new", source=NEW),
        "copy": run_of({"k": old}, label="copy", source=OLD),
    }


def carried(runs, old, new, **address):
    changes = kept_across(lambda: runs[old], lambda: runs[new], address)
    return {key: value for key, value in (address | changes).items() if value}


def on_compare(runs, names, owner, **address):
    report = CompareReport(compare_runs([runs[name] for name in names]))
    return ComparedSelection(report, names, runs[owner], address)


def view_of(chosen):
    makers = chosen.report.view_makers
    return makers[chosen.graphs_key(list(makers))]()


def ringed(view, opening):
    """The card's label in each pane."""
    item = view.choice(opening["block"], None, opening["pane"]).item
    return [view.labels_in(pane)[item] for pane in range(len(view.panes))]


@pytest.mark.parametrize(("old", "new"), [("old", "new"), ("new", "old")])
def test_another_run_selects_the_same_code_under_its_own_label_and_number(runs, old, new):
    kept = {"function": "k", "cause": "branch"}
    assert carried(runs, old, new, **kept, **EIGHTH[old]) == kept | EIGHTH[new]


def test_what_has_no_partner_is_dropped(runs):
    assert carried(runs, "new", "old", function="k", cause="branch", **ADDED) == {"function": "k"}
    assert carried(runs, "new", "old", function="extra", block="entry") == {}


@pytest.mark.parametrize("names", [["old", "new"], ["new", "old"]])
@pytest.mark.parametrize("owner", ["old", "new", "copy"])
def test_compare_rings_the_same_code_whichever_run_is_the_base(runs, names, owner):
    chosen = on_compare(runs, names, owner, function="k", **EIGHTH.get(owner, EIGHTH["old"]))
    view = view_of(chosen)
    opening = chosen.opening(view)
    assert ringed(view, opening) == [EIGHTH[name]["block"] for name in names]
    assert opening["line"] == EIGHTH[opening["pane"]]["line"]
    assert chosen.is_drawn(view) == (owner in names)


def test_new_code_is_ringed_in_its_own_pane_and_named_as_its_card_reads(runs):
    chosen = on_compare(runs, ["old", "new"], "new", function="k", **ADDED)
    view = view_of(chosen)
    assert ringed(view, chosen.opening(view)) == [None, "if.end"]
    screen = compare.screen_of(CompareReport(chosen.report.comparison, "k"), view, None, "")
    options = screen.options(chosen.opening(view).get)
    picture = next(file for file in downloads(screen.parts[0], options) if file.suffix == "svg")
    assert "Ringed: if.end, at k.hip:3 of new." in picture.make().decode()


def test_a_click_in_a_pane_selects_in_that_panes_run(runs):
    chosen = on_compare(runs, ["old", "new"], "old", function="k")
    view = view_of(chosen)
    assert [each["run"] for each in chosen.by_pane(view, "k").values()] == ["old", "new"]
    panes = build_scene(view)["panes"]
    assert panes[1]["labels"][panes[0]["labels"].index("if.end")] == "if.end2"


def test_a_line_of_the_diff_links_to_itself_and_is_marked_when_selected(runs):
    chosen = on_compare(runs, ["old", "new"], "old", function="k", **EIGHTH["old"])
    (section,) = chosen.report.changes
    (file,) = section.diff_data(chosen.diff_lines([chosen.report], chosen.spot.line)[section])[
        "files"
    ]
    rows = {tuple(row["numbers"]): row for row in file["rows"]}
    assert [numbers for numbers, row in rows.items() if row["chosen"]] == [(3, 5)]
    assert rows[None, 3]["link"] == {"function": "k", "pane": "new", **ADDED}
    assert rows[3, 5]["link"] == {"function": "k", "pane": "new", **EIGHTH["new"]}


@pytest.mark.parametrize("owner", ["old", "new"])
def test_the_summarys_picture_of_the_diff_marks_the_selected_line(runs, owner, monkeypatch):
    monkeypatch.setattr(formats, "convert_svg", lambda svg, _: svg.encode())
    chosen = on_compare(runs, ["old", "new"], owner, function="k", **EIGHTH[owner])
    marked = chosen.diff_lines([chosen.report], chosen.spot.line)
    screen = change.screen_of(chosen.report, "", marked)
    _, diff, *_ = formats.export(screen.parts[0].report, "k.md", screen.options({}.get)).values()
    picture = ElementTree.fromstring(diff)
    (bar,) = picture.findall("{*}rect[@width='4']")
    top = float(bar.get("y"))
    beside = [
        "".join(text.itertext())
        for text in picture.findall("{*}text")
        if top < float(text.get("y")) < top + float(bar.get("height"))
    ]
    assert beside[-3:] == ["3", "5", "if (i % 8 == 0)"]


def test_a_function_that_only_the_test_has_is_listed_and_drawn(runs):
    chosen = on_compare(runs, ["old", "new"], "new", function="extra")
    assert view_of(chosen).title == "extra, only in new"
    assert "extra (new)" in [row.cells[0].text for row in chosen.report.graph_list().rows]
    assert on_compare(runs, ["old", "copy"], "new", function="extra").graphs_key(["k"]) is None


def test_a_difference_says_what_it_cannot_draw(runs):
    report = CompareReport(compare_runs([runs["old"], runs["new"]]), "k", difference="new")
    view = report.view(report.functions[0])
    sentence = "Not drawn: 2 blocks that only new has, at k.hip:3, k.hip:4."
    assert sentence in " ".join(compare.screen_of(report, view, None, "").lines)
    assert "2 blocks that only new has" in build_scene(view)["panes"][0]["subtitle"]
    for text in (graph_svg(view), graph_dot(view)):
        assert "Not drawn: 2 blocks" in text
        assert "appeared" not in text
