"""An audit in a few sentences."""

from collections import Counter
from collections.abc import Sequence

from waveviz.analysis.audit.answers import Severity, Usable
from waveviz.analysis.audit.pipeline import Audit, FunctionHistory
from waveviz.support.phrases import plural

_MOST_GAPS = 4


def headline(audit: Audit, function: FunctionHistory | None) -> list[str]:
    """What limits the answer comes first, and the rest speaks only for what was judged."""
    subject, gaps = function or audit, audit.gaps_for(function)
    sentences = [audit.backwards] if audit.backwards else []
    sentences += [gap.message for gap in gaps[:_MOST_GAPS]]
    if len(gaps) > _MOST_GAPS:
        sentences.append(f"The log has {len(gaps) - _MOST_GAPS:,} more such gaps.")
    if gaps and not subject.findings and not any(f.changes for f in audit.functions):
        return sentences
    findings = sorted(subject.findings, key=lambda finding: finding.severity.rank)
    if merge := next((each for each in findings if each.rule.startswith("omp-")), None):
        name = next(f.short_name for f in audit.functions if merge in f.findings)
        sentences.append(f"OpenMP region merging, in {name}: {merge.message}")
    tally = Counter(finding.severity for finding in findings)
    graded = ", ".join(f"{tally[severity]:,} {severity}" for severity in Severity)
    scope = " in what was judged" if gaps else ""
    summary = f"Findings{scope}: {graded}." if tally else f"No findings{scope}."
    usable = _usable(subject.usable, [function] if function else audit.functions)
    first_loss = _first_loss(audit, function)
    if subject.usable_share is None:
        return [*sentences, summary, *first_loss, usable]
    return [*sentences, usable, *first_loss, summary]


def _usable(total: Usable | None, functions: Sequence[FunctionHistory]) -> str:
    unknown = sum(function.usable is None for function in functions)
    if not total or (unknown and total.share is None):
        return "How many of the measured wave visits are still usable is unknown."
    sentence = total.headline
    if any(function.lost_visits and not function.judged_in_full for function in functions):
        sentence = f"So far, {sentence}"
    if unknown:
        sentence += f" That leaves out {plural(unknown, 'function')} whose share is unknown."
    return sentence


def _first_loss(audit: Audit, function: FunctionHistory | None) -> list[str]:
    at = (function or audit).first_loss
    if not audit.log or at is None:
        return []
    step = audit.steps[at]
    loser = function or next(f for f in audit.functions if f.first_loss == at)
    name = loser.pass_at(at)
    unit = step.unit if name == step.pass_name and not step.caveat else loser.short_name
    sentences = [f"The first loss is in {name}, on {unit}.", *filter(None, [step.caveat])]
    losses = (f for f in loser.findings if f.step == at and f.severity is Severity.LOST)
    restorers = dict.fromkeys(map(audit.restored_by.get, losses))
    if names := " and ".join(filter(None, restorers)):
        sentences.append(f"{'Part of it' if None in restorers else 'It'} was restored by {names}.")
    return [" ".join(sentences)]
