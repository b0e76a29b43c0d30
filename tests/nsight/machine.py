"""Launches as Nsight Compute would report them, from SASS text and a small model of a warp."""

import random
import re
from collections import Counter, defaultdict

from waveviz.analysis.run import Run
from waveviz.inputs.units import Unit
from waveviz.mapping.from_report import ReportedProgram
from waveviz.model.launches import Launch
from waveviz.profile.nsight.reader import ReportedLaunch, SassListing

BASE = 0x7F1200000000
_DEEPEST = 3


def launch_of(rows, *, kernel="k", base=BASE, index=0, issued=None, entries=(0,), time_ns=1000):
    """Each row is a text, with `{N}` for row N's address, and its waves, lanes and true lanes.

    Row N is on line N + 1.
    """
    addresses = [base + 16 * at for at in range(len(rows))]
    texts = [row[0].format(*map(hex, addresses)) for row in rows]
    places = [("k.cu", at + 1) for at in range(len(rows))]
    listing = SassListing(addresses, texts, places, [addresses[at] for at in entries])
    columns = {
        "waves": [row[1] for row in rows],
        "lanes": [row[2] for row in rows],
        "true_lanes": [row[-1] for row in rows],
        "samples": [100] * len(rows),
    }
    launch = Launch(index, kernel, (1, 1, 1), (32, 1, 1), issued, None, time_ns)
    return ReportedLaunch(launch, listing, columns, "k.ncu-rep")


def run_of(*launches):
    program = ReportedProgram(launches)
    return Run("k", [Unit((module,), None, recording=program) for module in program.modules])


class Machine:
    """Runs one kernel of nvdisasm's listing. Lanes choose at random, and rejoin at a `BSYNC`.

    The labels, which a report lacks, tell it where functions and cases start.
    """

    def __init__(self, listing, kernel, seed):
        self.texts, self.labels = [], {}
        section = listing.partition(f"\n{kernel}:")[2].partition("//-----")[0]
        for line in f"{kernel}:{section}".splitlines():
            if label := re.fullmatch(r"(\S+):", line.strip()):
                self.labels[label[1]] = len(self.texts)
            elif instruction := re.search(r"/\*\w{4}\*/\s+(.*?) *;", line):
                self.texts.append(" ".join(instruction[1].split()))
        self.functions = sorted(at for name, at in self.labels.items() if name.startswith("$"))
        self.waves, self.lanes, self.true_lanes = Counter(), Counter(), Counter()
        self._random = random.Random(seed)

    def rows(self):
        def text(at):
            return re.sub(r"`\((\S+)\)", lambda m: f"{{{self.labels[m[1]]}}}", self.texts[at])

        counts = self.waves, self.lanes, self.true_lanes
        return [(text(at), *(each[at] for each in counts)) for at in range(len(self.texts))]

    def run(self, at=0, lanes=32, depth=0, stop=None):
        """Gives the sizes of the pieces that returned, or that issued the `BSYNC` at `stop`."""
        text = self.texts[at]
        guarded, target = text.startswith("@"), re.search(r"`\((\S+)\)", text)
        opcode = text.split()[guarded].partition(".")[0]
        target = target and self.labels[target[1]]
        on = self._some(lanes) if guarded else lanes
        if guarded and target and depth >= _DEEPEST:
            on = lanes if target > at else 0
        self.waves[at] += 1
        self.lanes[at] += lanes
        self.true_lanes[at] += on
        done, ways = [], [(at + 1, lanes - on)]
        if at == stop or opcode == "RET":
            done = [on]
        elif opcode == "BRA":
            ways.append((target, on))
        elif opcode == "BRX":
            ways += self._dealt(on, self._cases(at))
        elif opcode == "BSSY":
            ways = [(target, sum(self.run(at + 1, lanes, depth, target - 1)))]
        elif opcode == "CALL":
            callees = self._dealt(on, [target] if target else self.functions)
            ways += [(at + 1, n) for to, some in callees for n in self.run(to, some, depth + 1)]
        elif opcode != "EXIT":
            ways = [(at + 1, lanes)]
        return done + [n for to, some in ways if some for n in self.run(to, some, depth, stop)]

    def _some(self, lanes):
        return sum(self._random.random() < 0.4 for _ in range(lanes))

    def _dealt(self, lanes, targets):
        return list(Counter(self._random.choices(targets, k=lanes)).items())

    def _cases(self, at):
        """The labels that follow it and that no instruction names, and the switch's end."""
        named = defaultdict(bool)
        for name, position in self.labels.items():
            named[position] |= any(f"({name})" in text for text in self.texts)
        cases = []
        for position in sorted(position for position in named if position > at):
            if named[position]:
                break
            cases.append(position)
        return [*cases, next(n for n in range(at, len(self.texts)) if "BSYNC" in self.texts[n])]
