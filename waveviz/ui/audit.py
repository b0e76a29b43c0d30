"""A function before and after a pass, and the timeline of passes."""

from collections.abc import Callable, Mapping

import streamlit as st

from waveviz.analysis.audit.opening import open_audit
from waveviz.analysis.audit.order import earlier_first
from waveviz.analysis.audit.pipeline import FunctionHistory
from waveviz.inputs.plan_audit import AuditPlan
from waveviz.inputs.samples import sample_audits
from waveviz.ir.log_text import Progress
from waveviz.ir.pass_log import MAKE_LOG, LogFiles
from waveviz.model.files import InputFile
from waveviz.render.audit.report import AuditReport, default_step
from waveviz.render.audit.view import PassView
from waveviz.render.safe_text import markdown
from waveviz.render.table import Table, Value
from waveviz.ui import controls, exports, messages, page, place, widgets
from waveviz.ui.cache import cached
from waveviz.ui.place import AUDIT, Changes, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import TWO_FILES, Workspace

_CHARTS = "timeline", "openmp"
_TIMELINE, _OPENMP = slice(1), slice(1, 2)
_CHANGE_BYTES = 2_000
_LINKS = Links(AUDIT)


def show(workspace: Workspace) -> None:
    with st.sidebar:
        inputs = _choose_sample() if workspace.of_samples else _choose_inputs(workspace)
    if not inputs:
        messages.advice(f"Drop in IR from before and after a pass, or a pass log. {MAKE_LOG}")
        return
    with messages.progress("Auditing the passes…") as update:
        whole = _audit(inputs, progress=lambda _, share: update(int(share * 1000), 1000))
    program = Part(ALL_FUNCTIONS, whole, _CHARTS)
    functions = [function for function in whole.functions if function.steps]
    function = next((f for f in functions if f.key == AUDIT.get("function")), None)
    if function := function or next(iter(functions), None):
        _show_function(whole, program, function)
        st.subheader("All functions", anchor=False)
        messages.notes(whole.findings)
    else:
        page.heading(Screen(whole.findings[0], whole.findings[1:], [program]), AUDIT)
        exports.charts(program, _LINKS, _OPENMP)
    exports.charts(program, _LINKS, _TIMELINE)
    page.tables(page.tables_of(whole), _LINKS)
    messages.notes(whole.notes)


def _show_function(whole: AuditReport, program: Part, function: FunctionHistory) -> None:
    if (first := default_step(function)) is None:
        _show_unjudged(whole, program, function)
        return
    steps = [change.step for change in function.changes] or [first]
    step = AUDIT.number("step")
    if step is None or step not in steps:
        step = first
    report, view = _open(whole, function, step)

    def go(to: int) -> None:
        """Keeps the selected block in view, whatever the passes between have named it."""
        label, followed = AUDIT.get("block"), None
        if label in view.labels:
            pair = view.audit.pairs[view.labels.index(label)]
            followed = _follow(
                function, pair.before, pair.after, step, to, _open(whole, function, to)[1]
            )
        place.move(AUDIT.leaving(function=function.key, step=to, block=followed))

    def picked(link: Mapping[str, Value]) -> None:
        go(int(link["step"] or 0))

    log = whole.audit.log
    with st.sidebar:
        controls.choose_function(_functions(whole), function.key, _LINKS, "22vh" if log else "30vh")
        if log:
            passes = _passes(whole, function)
            widgets.table(passes, "steps", picked, chosen={"step": step}, height="26vh")
    parts = [Part(function.short_name, report, view=view), program]
    page.heading(Screen(*_answer(whole, report, function), parts), AUDIT)
    # A graph of blocks cannot show a wrong count on a call.
    exports.charts(program, _LINKS, _OPENMP)
    if log:
        _step_buttons(whole, function, steps, step, go)
    widgets.viewer(view, "audit-viewer", AUDIT, function=function.key, step=step)


def _show_unjudged(whole: AuditReport, program: Part, function: FunctionHistory) -> None:
    """It has no graph, which would show every block as kept."""
    with st.sidebar:
        controls.choose_function(_functions(whole), function.key, _LINKS, "22vh")
    report = AuditReport(whole.audit, function)
    page.heading(Screen(*_answer(whole, report, function), [program]), AUDIT)
    exports.charts(program, _LINKS, _OPENMP)


def _answer(
    whole: AuditReport, report: AuditReport, function: FunctionHistory
) -> tuple[str, list[str]]:
    """What limits the answer, and a wrong OpenMP merge, come before one function's figures."""
    first, *rest = report.findings
    is_merge_wrong = any(finding.rule.startswith("omp-") for finding in whole.audit.findings)
    is_limited = report.gaps or whole.audit.backwards
    if not (is_limited or is_merge_wrong):
        return f"{function.short_name}: {first}", [" ".join(rest)]
    title = first if is_limited else whole.findings[0]
    own = " ".join(sentence for sentence in report.findings if sentence != title)
    return title, [f"{function.short_name}: {own}"] if own else []


def _step_buttons(
    whole: AuditReport,
    function: FunctionHistory,
    steps: list[int],
    step: int,
    go: Callable[[int], None],
) -> None:
    at = steps.index(step)
    buttons = (
        ("Previous pass", ":material/chevron_left:", steps[max(at - 1, 0)]),
        ("Next pass", ":material/chevron_right:", steps[min(at + 1, len(steps) - 1)]),
        ("First loss", None, function.first_loss),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        for title, icon, to in buttons:
            st.button(title, on_click=go, args=(to,), disabled=to in (None, step), icon=icon)
        caveat = whole.audit.steps[step].caveat or ""
        where = f"{at + 1} of {len(steps)}: {function.pass_at(step)}" if function.changes else None
        st.caption(markdown(f"{where or 'No pass changed it'}. {caveat}"))


def _follow(
    function: FunctionHistory,
    before: int | None,
    after: int | None,
    step: int,
    to: int,
    view: PassView,
) -> str | None:
    block, since = (before, step - 1) if after is None else (after, step)
    if block is None:
        return None
    if (now := function.follow(block, since, to)) is not None and view.audit.after:
        return view.labels[now]
    was = function.follow(block, since, to - 1)
    return (
        None
        if was is None or not view.audit.before
        else view.labels[view.audit.pair_of_before(was)]
    )


def _choose_sample() -> AuditPlan:
    samples = _samples()
    chosen = name if (name := AUDIT.get("log") or "") in samples else next(iter(samples))
    controls.choose(
        "Sample to audit",
        {name: sample.title for name, sample in samples.items()},
        chosen,
        lambda name: AUDIT.leaving(log=name, function=None, step=None),
    )
    st.caption(samples[chosen].about)
    return samples[chosen].plan


def _choose_inputs(workspace: Workspace) -> AuditPlan | None:
    options = {name: log.name for name, log in workspace.logs.items()}
    options |= {TWO_FILES: TWO_FILES} if len(workspace.ir) > 1 else {}
    if not options:
        # A log with one dump passes for IR.
        ir = workspace.ir.values()
        return next((LogFiles(f.name, (f,)) for f in ir if b"*** IR Dump " in f.head(4096)), None)
    chosen = name if (name := AUDIT.get("log") or "") in options else next(iter(options))
    if workspace.logs:
        controls.choose("Audit", options, chosen, lambda name: AUDIT.leaving(log=name, step=None))
    return workspace.logs.get(chosen) or _choose_pair(workspace.ir)


def _choose_pair(ir: Mapping[str, InputFile]) -> tuple[InputFile, InputFile]:
    """Unless the URL names both, the two newest."""
    before, after = AUDIT.get("before") or "", AUDIT.get("after") or ""
    is_sure = before in ir and after in ir
    if not is_sure:
        newest = sorted(list(ir.values())[-2:], key=lambda file: "after" in file.basename.lower())
        ordered = _earlier_first(*newest)
        before, after = (file.name for file in ordered or newest)
        is_sure = ordered is not None

    def changes(first: str, second: str) -> Changes:
        """Choosing the other side's file swaps them."""
        first, second = (after, before) if first == second else (first, second)
        return AUDIT.leaving(before=first, after=second, step=None)

    names = {name: name for name in ir}
    controls.choose("Before", names, before, lambda name: changes(name, after))
    controls.choose("After", names, after, lambda name: changes(before, name))
    st.button(
        "Swap", on_click=place.move, args=(changes(after, before),), icon=":material/swap_vert:"
    )
    if not is_sure:
        st.warning("These files do not show which came first. If the order is wrong, swap them.")
    return ir[before], ir[after]


_earlier_first = cached()(earlier_first)
_samples = cached()(sample_audits)


@cached()
def _functions(report: AuditReport) -> Table:
    return report.function_table().only("function", "usable_share")


_passes = cached()(AuditReport.step_table)


def _audit_bytes(report: AuditReport) -> int:
    return sum(len(function.changes) for function in report.audit.functions) * _CHANGE_BYTES


@cached(_audit_bytes)
def _audit(inputs: AuditPlan, *, progress: Progress) -> AuditReport:
    return AuditReport(open_audit(inputs, progress))


def _step_bytes(opened: tuple[AuditReport, PassView]) -> int:
    """A view holds the dumps on either side of its pass."""
    return sum(len(pane.function.counts.function.module.text) for pane in opened[1].panes)


@cached(_step_bytes)
def _open(whole: AuditReport, function: FunctionHistory, step: int) -> tuple[AuditReport, PassView]:
    report = AuditReport(whole.audit, function, step)
    return report, report.view(function, step)
