"""One function before and after one pass."""

from collections.abc import Sequence

from waveviz.analysis.audit.answers import AuditedBlock, BlockProfile, Fate, Severity
from waveviz.analysis.audit.function_audit import FunctionAudit
from waveviz.ir.names import short_name
from waveviz.mapping.counts import WaveStatus, wave_status
from waveviz.render.cfg.colouring import Colouring, Shade
from waveviz.render.table import BLOCK, Column, Row, Table, Tone, words
from waveviz.render.view import Detail, Item, Note, Pane, View
from waveviz.support.lazy import lazy_property

SEVERITY_TONES: dict[Severity, Tone] = {
    Severity.WRONG: "bad",
    Severity.SUSPECT: "warn",
    Severity.LOST: "muted",
}
_FATES: dict[Fate, tuple[Shade, Tone]] = {
    Fate.KEPT: (Shade("kept", "kept"), "good"),
    Fate.INVALIDATED: (Shade("d4", "invalidated"), "muted"),
    Fate.DROPPED: (Shade("h5", "dropped"), "warn"),
    Fate.STALE: (Shade("stale", "stale"), "warn"),
    Fate.DUPLICATED: (Shade("h2", "duplicated"), "warn"),
    Fate.CHANGED: (Shade("h8", "changed"), "bad"),
    Fate.NEW: (Shade("new", "new"), "muted"),
    Fate.REMOVED: (Shade("gone", "removed"), "muted"),
}
_NOTHING_TO_KEEP = Shade("none", "had no count")
_CHANGES = {"+": "added", "-": "removed", " ": ""}


def _shade(pair: AuditedBlock) -> Shade:
    now = pair.after_profile
    if pair.fate is Fate.KEPT and now and wave_status(now.wave_reason) is not WaveStatus.MEASURED:
        return _NOTHING_TO_KEEP
    return _FATES[pair.fate][0]


class PassView(View):
    colour_keys = ("fate", "waves")
    default_colour = "fate"
    code_title = "IR diff"

    def __init__(self, audit: FunctionAudit, inputs: str) -> None:
        self.audit = audit
        name = audit.pass_name or "the pass"
        self.title = f"{short_name(audit.symbol, templates=True)}: before and after {name}"
        fates = ", ".join(f"{number} {fate}" for fate, number in audit.fates.items())
        self.captions = [
            f"This pass alone: {audit.usable.headline}",
            f"Blocks: {fates}.",
            f"From {inputs}",
        ]
        if audit.approximate:
            self.captions.append("Lane counts are approximate: they come from a sample profile.")
        self._present = [at for at, pane in enumerate((audit.before, audit.after)) if pane]
        both = (audit.before, "Before", ""), (audit.after, f"After {name}", fates)
        self.panes = [Pane(function, title, sub) for function, title, sub in both if function]

    @lazy_property
    def items(self) -> Sequence[Item]:
        return [tuple((p.before, p.after)[at] for at in self._present) for p in self.audit.pairs]

    def home(self, at: int) -> tuple[int, int]:
        """Findings use the labels from after the pass."""
        return [(pane, b) for pane, b in enumerate(self.items[at]) if b is not None][-1]

    def _most_telling(self) -> int:
        blamed = (finding.pair for finding in self.audit.findings)
        return next((pair for pair in blamed if pair is not None), 0)

    def colouring(self, key: str) -> Colouring:
        if key != "fate":
            return super().colouring(key)
        shades = [[_NOTHING_TO_KEEP] * len(pane.function.blocks) for pane in self.panes]
        for pair, item in reversed(list(zip(self.audit.pairs, self.items, strict=True))):
            for pane, block in enumerate(item):
                if block is not None:
                    style, text = _shade(pair)
                    # The graph from before shows what is about to happen.
                    is_before = self._present[pane] == 0
                    shades[pane][block] = Shade(style, f"→ {text}" if is_before else text)
        states = tuple(dict.fromkeys(map(_shade, self.audit.pairs)))
        return Colouring(
            key, "Fate", "What became of each block's wave count.", shades, swatches=states
        )

    def notes(self, at: int) -> Sequence[Note]:
        pair = self.audit.pairs[at]
        found = [f for f in pair.findings if f.message != pair.reason]
        return [
            Note(_FATES[pair.fate][1], pair.fate, pair.reason),
            *(Note(SEVERITY_TONES[f.severity], f.severity, f.message) for f in found),
        ]

    @property
    def columns(self) -> Sequence[str]:
        return ["Before", "After"]

    def figures(self, at: int) -> Sequence[Detail]:
        pair = self.audit.pairs[at]
        before, after = _decoded(pair.before_profile), _decoded(pair.after_profile)
        return [
            Detail(name, "", "", [before.get(name), after.get(name)]) for name in before or after
        ]

    def ir_changes(self, at: int) -> Sequence[tuple[str, str]]:
        return [
            (_CHANGES[line.change], line.text) for line in self.audit.diff(self.audit.pairs[at])
        ]

    def table(self) -> Table:
        columns = [
            BLOCK,
            Column("fate", "Fate"),
            Column("reason", "Why", "prose"),
        ]
        rows = [
            Row([words(pair.label), words(pair.fate, _FATES[pair.fate][1]), words(pair.reason)])
            for pair in self.audit.pairs
        ]
        return Table("Blocks", columns, rows)


def _decoded(profile: BlockProfile | None) -> dict[str, str]:
    return dict(profile.decoded) if profile else {}
