"""Which files make an audit: a pass log, or IR from before and after a pass."""

from collections.abc import Sequence

from waveviz.inputs.entries import Entry
from waveviz.inputs.unused import Unused
from waveviz.ir.pass_log import LogFiles, dump_files
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.support.phrases import plural

AuditPlan = LogFiles | tuple[InputFile, InputFile]

USAGE = "Give two IR files, from before and after a pass, or one pass log or folder of dumps."


def pass_logs(entries: Sequence[Entry]) -> list[LogFiles]:
    """The files of an `-ir-dump-directory` folder make a log, also if they are named one by one."""
    logs = [log for entry in entries for log in entry.logs]
    dumps = dump_files([file for entry in entries if not entry.is_folder for file in entry.ir])
    return [*logs, LogFiles(plural(len(dumps), "dump"), dumps)] if len(dumps) > 2 else logs


def plan_audit(entries: Sequence[Entry]) -> AuditPlan:
    logs = pass_logs(entries)
    if len(logs) == 1 and len(entries) in (1, len(logs[0].files)):
        return logs[0]
    ir = [file for entry in entries for file in entry.ir]
    if len(entries) == len(ir) == 1:
        # Reading it as a log gives the message that fits.
        return LogFiles(entries[0].name, (ir[0],))
    if len(entries) != 2:
        what = entries[0].name if len(entries) == 1 else plural(len(entries), "file")
        raise WavevizError(f"an audit cannot be made of {what}", fix=USAGE)
    for entry in entries:
        if entry.logs or len(entry.ir) != 1:
            cause = "holds the dumps of many passes" if entry.logs else "is not one IR file"
            raise WavevizError(cause, file=entry.name, fix=USAGE)
    return ir[0], ir[1]


def unused_inputs(entries: Sequence[Entry], plan: AuditPlan) -> list[Unused]:
    used = set(plan.files if isinstance(plan, LogFiles) else plan)
    unused = [each for entry in entries for each in entry.unused]
    for entry in entries:
        logs = [file for log in entry.logs for file in log.files]
        for files, reason in (
            ((*entry.ir, *logs), "an audit reads one log, or two IR files"),
            ((*entry.profiles, *entry.sources), "an audit reads only IR and its metadata"),
        ):
            unused += [Unused(file.name, reason) for file in files if file not in used]
    return unused
