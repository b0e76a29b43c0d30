"""The runs, logs and IR that a set of files makes, with the files named at launch."""

import math
import os
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from waveviz.analysis.run import load_run
from waveviz.inputs.entries import Entry, open_apart
from waveviz.inputs.fit import fits_as_well, share_code
from waveviz.inputs.load import load_sources
from waveviz.inputs.plan import RunPlan, plan_merge, plan_runs, with_samplings, without_packing
from waveviz.inputs.plan_audit import pass_logs
from waveviz.inputs.recordings import named_with_their_manifest
from waveviz.inputs.samples import sample_plans
from waveviz.inputs.sources import Sources, why_no_source
from waveviz.ir.pass_log import LogFiles, index_log
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.limits import MAX_UPLOAD_BYTES
from waveviz.render.single.report import RunReport
from waveviz.support.lazy import lazy_property
from waveviz.ui import cache, startup
from waveviz.ui.uploads import FileSet, Upload

# The bytes of Python objects that analysing every function makes of one byte of IR, about.
_ANALYSIS_BYTES = 5
TWO_FILES = "Two IR files"
"""What stands in place of a log's name when a pair is audited."""


@dataclass(frozen=True, eq=False)
class Workspace:
    """Runs, logs and IR go by names that do not change as other files come and go."""

    files: FileSet
    shelf: Hashable
    entries: Mapping[str, Entry]
    origins: Mapping[str, str]
    """The file that each entry came in: itself, or an archive of several runs."""
    problems: Mapping[str, str]
    """What is wrong with each file that is not among the entries."""
    plans: Mapping[str, RunPlan]
    logs: Mapping[str, LogFiles]
    ir: Mapping[str, InputFile]
    of_samples: bool = False

    @lazy_property
    def sources(self) -> Mapping[str, Sources]:
        """Of the user's runs, none of which is analysed for it."""
        plans = {} if self.of_samples else self.plans
        return {name: load_sources(plan) for name, plan in plans.items() if not plan.sampling}

    def report(
        self, run: str, wave_size: int | None = None, library_lines: bool = False
    ) -> RunReport:
        plan, size = self.plans[run], wave_size or startup.current.wave_size
        return cache.shelf(self.shelf).make(
            (plan, size, library_lines),
            lambda: RunReport(load_run(replace(plan, library_lines=library_lines), size)),
            _report_bytes,
        )


def _report_bytes(report: RunReport) -> int:
    return _ANALYSIS_BYTES * sum(len(unit.forms[0].text) for unit in report.run.units)


def open_workspace(files: FileSet) -> Workspace:
    named = tuple((str(path), _stamp(path)) for path in startup.current.files)
    key = files.token, named
    return cache.shelf(key).make(Workspace, lambda: _plan(files, named, key))


def _stamp(path: os.PathLike[str]) -> Hashable:
    """Changes whenever the content of a file, or of the files in a folder, may have."""
    try:
        found = [entry.stat() for entry in os.scandir(path)] if os.path.isdir(path) else []
        stats = [os.stat(path), *found]
    except OSError:
        return "unreadable"
    return hash(tuple((stat.st_ino, stat.st_size, stat.st_ctime_ns) for stat in stats))


def _open(file: str | Upload) -> list[Entry] | str:
    """Or what is wrong with it."""
    try:
        if isinstance(file, Upload) and file.size > MAX_UPLOAD_BYTES:
            cause = f"is larger than the limit of {MAX_UPLOAD_BYTES >> 20} MiB for an upload"
            raise WavevizError(cause, file=file.name, fix="Name it when you start waveviz.")
        entries = open_apart(file.read() if isinstance(file, Upload) else InputFile(file))
        for entry in entries:
            _ = entry.modules, entry.read_reports
            if isinstance(file, Upload):
                # A bad upload must be known before it can take a good one's place.
                _ = entry.profile_sum, [index_log(log) for log in entry.logs]
                if entry.sources == (entry.given,) and (why := why_no_source(entry.given)):
                    raise WavevizError(why, file=file.name, fix="Copy it again.")
    except WavevizError as error:
        return str(error)
    return entries


def _entry_bytes(entries: list[Entry] | str) -> int:
    if isinstance(entries, str):
        return 0
    # The runs of one archive share its bytes.
    held = {id(f.upload): f.upload for entry in entries for f in entry.files if f.upload}
    texts = (module.text for entry in entries for module in entry.modules)
    counts = sum(report.size for entry in entries for report in entry.read_reports)
    return sum(map(len, held.values())) + sum(map(len, texts)) + counts


def _plan(files: FileSet, named: Sequence[tuple[str, Hashable]], key: Hashable) -> Workspace:
    """With nothing to show, the samples are shown."""
    read = partial(cache.shelf(key).read, size=_entry_bytes)
    parts = named_with_their_manifest([name for name, _ in named])
    # A change in a part is one in the recording.
    of_parts = tuple(stamp for name, stamp in named if name in parts)
    opened = {
        name: read((name, stamp, of_parts), partial(_open, name))
        for name, stamp in named
        if name not in parts
    }
    opened |= {u.name: read(u, partial(_open, u)) for u in files.uploads if not u.waits_for}
    held = [(name, e) for name, found in opened.items() if isinstance(found, list) for e in found]
    entries = {entry.name: entry for _, entry in held}
    origins = {entry.name: name for name, entry in held}
    problems = {name: problem for name, problem in opened.items() if isinstance(problem, str)}
    if all(entry.is_sources for entry in entries.values()):
        return Workspace(files, key, entries, origins, problems, sample_plans(), {}, {}, True)
    by_file = {upload.name: at for at, drop in enumerate(files.drops(), 1) for upload in drop}
    drops = {entry: by_file.get(name, 0) for name, entry in held}
    logs = dict(_logs(drops))
    dumps = {file for log in logs.values() for file in log.files}
    for_runs = [entry for entry in entries.values() if not (entry.ir and entry.given in dumps)]
    ir = {file.name: file for entry in _pair_last(for_runs) for file in entry.ir}
    return Workspace(
        files, key, entries, origins, problems, _runs(files, for_runs, drops), logs, ir
    )


def _pair_last(entries: Sequence[Entry]) -> list[Entry]:
    """The IR to audit. It ends with the newest two files that are of the same code."""
    # A recording's IR holds no profile to audit.
    ir = [entry for entry in entries if entry.ir and not entry.recording]
    if ir and len(ir[-1].ir) > 1:
        return ir
    pair = next((pair for pair in combinations(ir[::-1], 2) if share_code(*pair)), ())
    return sorted(ir, key=lambda entry: entry in pair)


def _logs(drops: Mapping[Entry, int]) -> Iterator[tuple[str, LogFiles]]:
    """Each goes by its first file. Dumps make one log only if they came together."""
    together = defaultdict(list)
    for entry, drop in drops.items():
        together[drop].append(entry)
    for group in together.values():
        yield from ((log.files[0].name, log) for log in pass_logs(group))


def _runs(
    files: FileSet, entries: Sequence[Entry], drops: Mapping[Entry, int]
) -> dict[str, RunPlan]:
    """Those that wait for a file come last, so that no page starts from one."""
    roots = startup.current.source_roots
    plans = {plan.own[0].name: plan for plan in plan_runs(entries, (), roots, may_wait=True)}
    uploaded = [entry.name for entry in entries if entry.given.upload is not None]
    labels = dict(zip(uploaded, without_packing(uploaded), strict=True))
    plans = {name: replace(p, label=labels.get(name, p.label)) for name, p in plans.items()}
    used = {entry for plan in plans.values() for entry in (*plan.own, *plan.shared)}
    profiles = [plan for plan in plans.values() if plan.own[0].profiles and not plan.own[0].ir]
    sources = tuple(entry for entry in entries if entry.is_sources)
    for entry in (entry for entry in entries if entry.ir and entry not in used):
        label = labels.get(entry.name, entry.name)
        fitting = (p for p in profiles[::-1] if fits_as_well(p.own[0], entry, p.shared))
        # A newer build's IR loses a tie to the IR that came with the profile, and must be seen.
        if entry.name in labels and (profile := next(fitting, None)):
            plan = RunPlan(f"{profile.label} on {label}", profile.own, (entry, *sources))
        else:
            plan = RunPlan(label, (entry,), sources)
        plans[entry.name] = replace(plan, source_roots=roots, may_wait=True)
    plans = {
        name: replace(plan, likeliest_sources=_newest_sources(plan, entries, drops))
        for name, plan in sorted(plans.items(), key=lambda item: item[1].is_waiting)
    }
    for names in files.merges:
        if all(name in plans for name in names):
            plans[" + ".join(names)] = plan_merge([plans[name] for name in names])
    return with_samplings(plans)


def _newest_sources(
    plan: RunPlan, entries: Sequence[Entry], drops: Mapping[Entry, int]
) -> tuple[InputFile, ...]:
    """A source that comes again is a correction, until a newer build of the run's code comes."""
    members = (*plan.own, *plan.shared)
    given = [entry for entry in members if entry.sources and drops[entry]]
    code = [entry for entry in members if entry.has_code]
    if not (given and code):
        return ()
    built = max(drops[entry] for entry in code)
    later = (entry for entry in entries if entry.has_code and drops[entry] > built)
    builds = (drops[entry] for entry in later if any(share_code(entry, own) for own in code))
    until = min(builds, default=math.inf)
    newest_first = sorted(given, key=lambda entry: -drops[entry])
    return tuple(file for entry in newest_first if drops[entry] < until for file in entry.sources)
