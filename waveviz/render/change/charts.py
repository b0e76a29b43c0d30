"""Changes as charts."""

from collections.abc import Sequence

from plotly.graph_objects import Figure

from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.line_costs import LineChange
from waveviz.render.change.section import ChangeSection
from waveviz.render.change.sentences import line_and_version, scale_mark, signed, subjects
from waveviz.render.change.tables import remainders, worth_showing
from waveviz.render.charts import add_bars, as_bars, label, new_chart
from waveviz.render.palette import ACTIVE, GUIDE, IDLE
from waveviz.render.safe_text import markup
from waveviz.support.phrases import compact

_MOST_BARS = 6


def cost_chart(sections: Sequence[ChangeSection]) -> Figure | None:
    """The base, and then each test."""
    changes = [section.change for section in sections if section.change.is_judged]
    if not changes:
        return None
    base = changes[0].costs[0]
    names = [subjects(sections[0].change)[1], *(subjects(change)[0] for change in changes)]
    captions = [f"{compact(base.issued or 0)} issued"]
    for change in changes:
        issued = scale_mark(change) + compact(change.paired("issued").test or 0)
        unit = " slots" if change.across_wave_sizes else ""
        captions.append(f"{issued} issued, {signed(change.growth or 0)}{unit}")
    figure = new_chart("Work and idle slots", "Slots: issued × wave size", "", 300)
    for name, key, colour in (("work", "work", ACTIVE), ("idle slots", "idle_slots", IDLE)):
        amounts = [getattr(base, key), *(change.paired(key).test or 0 for change in changes)]
        details = [f"{name}: {compact(amount)}" for amount in amounts]
        add_bars(figure, name, colour, amounts, details)
    slots = [float(base.slots or 0), *(float(c.paired("slots").test or 0) for c in changes)]
    for at, (end, caption) in enumerate(zip(slots, captions, strict=True)):
        figure.add_annotation(x=end, y=at, text=caption, xanchor="left", xshift=4, showarrow=False)
    figure.update_layout(barmode="stack", legend_traceorder="normal")
    figure.update_xaxes(range=[0, max(slots) * 1.6], exponentformat="SI")
    return as_bars(figure, [label(name, 28) for name in names], fewest=2)


def _short_name(change: CostChange, row: LineChange) -> str:
    """The line's number is kept whole, however long the names round it."""
    place, *version = line_and_version(change, row)
    return " of ".join([label(place, 30), *(label(each, 14) for each in version)])


def line_chart(section: ChangeSection) -> Figure | None:
    change = section.change
    rows = worth_showing(change)[:_MOST_BARS] if change.is_judged else ()
    if not rows:
        return None
    figure = new_chart("What moved the cost", "Share of the base's cost", "", 300)
    links = list(map(section.line_link, rows))
    for name, key, colour in (("its work", "work", ACTIVE), ("idle slots caused", "waste", IDLE)):
        effects = [change.effect(getattr(row, key).difference) or 0 for row in rows]
        details = [f"{name}: {signed(effect)}" for effect in effects]
        add_bars(figure, name, colour, effects, details, links)
    rest = list(remainders(change, len(rows)))
    if rest:
        effects = [*[0.0] * len(rows), *(effect or 0 for _, effect in rest)]
        add_bars(figure, "the rest, summed", GUIDE, effects, list(map(signed, effects)))
    figure.update_layout(barmode="relative", legend_traceorder="normal")
    figure.update_xaxes(tickformat=".3~%", zerolinewidth=2)
    bars = [*((_short_name(change, r), change.effect(r.difference)) for r in rows), *rest]
    names = [f"{name}: <b>{markup(signed(n or 0))}</b>" for name, n in bars]
    return as_bars(figure, names)
