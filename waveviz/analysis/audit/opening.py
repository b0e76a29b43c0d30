"""Turns a log, a folder of dumps or two IR files into an audit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from waveviz.analysis.audit.fingerprints import Fingerprint, Fingerprinter
from waveviz.analysis.audit.order import why_earlier
from waveviz.analysis.audit.pipeline import Audit
from waveviz.analysis.audit.timeline import TimelineBuilder
from waveviz.inputs.plan_audit import AuditPlan
from waveviz.inputs.unused import Unused, unused_notes
from waveviz.ir import target
from waveviz.ir.log_banners import Banner
from waveviz.ir.log_gaps import LogGap, cut_at, hides_a_change, where
from waveviz.ir.log_text import Progress
from waveviz.ir.module import Module
from waveviz.ir.pass_log import IrDump, LogFiles, PassLog, index_log
from waveviz.ir.reader import read_modules
from waveviz.ir.truncation import is_whole
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.support.forking import side_by_side
from waveviz.support.phrases import plural

_WORTH_A_PROCESS = 4 << 20
_NO_END_MARK = (
    "This kind of log does not mark its end, so a cut between two dumps would not show. "
    "-print-changed marks it."
)


def open_audit(
    plan: AuditPlan, progress: Progress | None = None, unused: Iterable[Unused] = ()
) -> Audit:
    if isinstance(plan, LogFiles):
        audit = _audit_log(index_log(plan, progress), progress)
    else:
        audit = _audit_files(*plan)
    return replace(audit, notes=(*unused_notes(unused), *audit.notes))


def _audit_log(log: PassLog, progress: Progress | None) -> Audit:
    timeline = TimelineBuilder(log.name, log)
    last: tuple[IrDump, Module] | None = None
    total = sum(dump.range.size for dump in log.dumps)
    done, skipped = 0, False
    fingerprinter = Fingerprinter()
    for dump, module in zip(log.dumps, log.modules(log.dumps), strict=True):
        # Searching takes long, so an earlier dump with metadata is judged by its profile's nodes.
        is_cut = (dump.is_last or "\n!" not in module.text) and not is_whole(module)
        fingerprints = {} if is_cut else fingerprinter.of(module)
        if is_cut or _lacks_a_part(dump, module, fingerprints, last[1] if last else None):
            damaged = LogGap(
                f"The log is damaged at {where(dump.banner)}: the IR there is not whole."
            )
            timeline.gaps.append(cut_at(dump.banner) if dump.is_last else damaged)
            skipped = True
            continue
        if last and dump.banner.kind != "start" and _continues(last[1], module):
            shown = replace(dump, unseen=frozenset([""])) if skipped else dump
            timeline.advance(last[1], module, fingerprints, (last[0], shown))
        else:
            timeline.begin(module, fingerprints, _label(module))
            if log.passes_run > 1 and hides_a_change(dump.banner) and _with_profile(fingerprints):
                timeline.gaps.append(_first_pass_gap(dump.banner))
        if last:
            # A module and its functions refer to each other, which would keep its text in memory.
            del last[1].functions
        last, skipped = (dump, module), False
        done += dump.range.size
        if progress:
            progress("Auditing the passes", done / total)
    if len(log.dumps) == 1 and not timeline.gaps:
        timeline.gaps += _only_dump(log)
    elif not log.has_end_mark:
        timeline.notes.append(_NO_END_MARK)
    return timeline.finish()


def _lacks_a_part(
    dump: IrDump, module: Module, fingerprints: dict[str, Fingerprint], last: Module | None
) -> bool:
    """A node of its profile, or functions that the last dump had."""
    if not all(each.whole for each in fingerprints.values()):
        return True
    if "\n!" in module.text:
        return False
    # A module that is cut before it refers to anything lacks only functions.
    if not last or "\n!" not in last.text:
        return dump.is_last and not module.functions
    shrank = not last.functions.keys() <= module.functions.keys()
    return shrank and (dump.is_last or module.source_filename in ("", last.source_filename))


def _first_pass_gap(banner: Banner) -> LogGap:
    return LogGap(
        f"The log starts after {where(banner)}, so what that pass did was not judged. "
        "-print-changed without =quiet also prints the IR at the start."
    )


def _only_dump(log: PassLog) -> list[LogGap]:
    passes = log.passes_run - (log.dumps[0].banner.kind == "after")
    if passes < 1:
        return [LogGap("The log holds only one dump, so there is nothing to compare it with.")]
    # Passes on functions that are filtered out may pose as changing nothing.
    if log.followed == frozenset():
        return []
    cause = plural(passes, "pass") if log.followed is None else "the passes that it shows"
    return [
        LogGap(f"The log holds only one version of the IR: {cause} changed nothing.", fails=False)
    ]


def _audit_files(before: InputFile, after: InputFile) -> Audit:
    olds, news = read_modules(before), read_modules(after)
    if len(olds) != len(news):
        raise WavevizError(
            f"holds {len(news)} modules, but {before.name} holds {len(olds)}",
            file=after.name,
            fix="Give the same modules on both sides.",
        )
    timeline = TimelineBuilder(f"{before.name} → {after.name}", None)
    earlier, later = _fingerprints_of_both(olds, news)
    for old, new, was, now in zip(olds, news, earlier, later, strict=True):
        gaps = _pair_gaps(old.name, new.name, was, now)
        timeline.gaps += gaps
        timeline.begin(old, was, _label(old))
        # The functions of an unrelated file were not deleted by a pass.
        if not (gaps and _with_profile(was)):
            timeline.advance(old, new, now, None)
    if before.identity == after.identity:
        timeline.gaps.append(LogGap(f"{before.name} was given twice, so nothing was judged."))
    elif earlier == later and any(map(_with_profile, earlier)):
        same = f"{before.name} and {after.name} hold the same functions"
        timeline.gaps.append(LogGap(f"{same}, so there is no change to audit.", fails=False))
    elif reason := why_earlier(news, olds):
        timeline.backwards = (
            f"The files seem to be given backwards. {after.name} looks like the earlier: {reason}."
        )
    return timeline.finish()


def _pair_gaps(
    before: str, after: str, was: dict[str, Fingerprint], now: dict[str, Fingerprint]
) -> Sequence[LogGap]:
    if was.keys().isdisjoint(now):
        cause = f"{before} and {after} have no function in common"
    elif _with_profile(was) and _with_profile(was).isdisjoint(now):
        cause = f"{before} and {after} have no function with a profile in common"
    elif _with_profile(now) and not _with_profile(was):
        cause = f"{before} holds no profile to check {after}'s against"
    else:
        return []
    return [LogGap(f"{cause}, so nothing was judged.")]


def _with_profile(fingerprints: dict[str, Fingerprint]) -> set[str]:
    return {symbol for symbol, each in fingerprints.items() if each.profile is not None}


def _fingerprints_of_both(*sides: Sequence[Module]) -> list[list[dict[str, Fingerprint]]]:
    def of(modules: Sequence[Module]) -> list[dict[str, Fingerprint]]:
        return list(map(_whole_fingerprints, modules))

    is_large = sum(len(module.text) for module in sides[-1]) >= _WORTH_A_PROCESS
    return side_by_side(*(partial(of, side) for side in sides), worthwhile=is_large)


def _whole_fingerprints(module: Module) -> dict[str, Fingerprint]:
    fingerprints = Fingerprinter().of(module)
    if broken := next((symbol for symbol, each in fingerprints.items() if not each.whole), None):
        raise WavevizError(
            f"does not define the profile metadata that @{broken} refers to",
            file=module.name,
            fix="Check that the file is whole. A pass's dump needs -print-module-scope.",
        )
    return fingerprints


def _continues(last: Module, module: Module) -> bool:
    """Whether both dumps come from one compilation."""
    if (last.source_filename, last.triple) != (module.source_filename, module.triple):
        return False
    return len({target.architecture(last), target.architecture(module)} - {None}) < 2


def _label(module: Module) -> str:
    name = module.source_filename or module.name
    machine = target.machine(module)
    return f"{name} ({machine})" if machine else name
