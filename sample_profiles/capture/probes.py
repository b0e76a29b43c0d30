"""Swaps LLVM's counter calls for the probes of counters.cu, and lists what each probe counts.

A function is listed as its symbol, profile name, hash and number of slots, with:

    blocks:  label, probe, slot (or None), and branch: the probe of its terminator, if it has one
    selects: probe, slot
"""

import re

INCREMENT = re.compile(
    r"@llvm\.instrprof\.increment(?:\.step)?\(ptr [^@]*@(\S+?)[ ,].*?i64 (-?\d+), i32 (\d+), "
    r"i32 (\d+)(?:, i64 ([^)]+))?\)"
)
PROFILE_GLOBAL = re.compile(r'[@$]"?(__profn_|__llvm_profile)')
PROFILE_NAME = re.compile(r'^@(\S+) = .* constant \[\d+ x i8\] c"(.*)"', re.M)
LABEL = re.compile(r"([\w.$-]+):")
BRANCH = re.compile(r"  br i1 (\S+), label (\S+), label ([^,\s]+)")
SWITCH = re.compile(r"  switch (\w+) (\S+), label (\S+) \[(.*)\]")
BREAK_INSIDE_SWITCH = re.compile(r"\n(?=    \S|  \])")
DECLARATIONS = [
    "declare void @capture_count(i32, i64) convergent",
    "declare void @capture_branch(i32, i32) convergent",
]


class Output:
    """The new IR. Probes are numbered in the order in which they are written."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.probes = 0

    def count(self, step: str) -> int:
        return self._call("capture_count", f"i64 {step}")

    def branch(self, kind: str, value: str, default: str, cases: list[tuple[str, str]]) -> int:
        """Tells the probe which distinct successor the lane chose."""
        targets, chosen = [default, *(target for _, target in cases)], "0"
        for index, (case, target) in enumerate(cases):
            name = f"%capture.{self.probes}.{index}"
            self.lines += [
                f"  {name}.is = icmp eq {kind} {value}, {case}",
                f"  {name} = select i1 {name}.is, i32 {targets.index(target)}, i32 {chosen}",
            ]
            chosen = name
        return self._call("capture_branch", f"i32 {chosen}")

    def _call(self, routine: str, argument: str) -> int:
        self.lines.append(f"  call void @{routine}(i32 {self.probes}, {argument})")
        self.probes += 1
        return self.probes - 1


def add_probes(instrumented: str) -> tuple[str, list[dict]]:
    """The probed IR and its functions. Every block must have a name."""
    names = dict(PROFILE_NAME.findall(instrumented))
    output, functions = Output(), []
    lines = iter(BREAK_INSIDE_SWITCH.sub(" ", instrumented).splitlines())
    for line in lines:
        if not PROFILE_GLOBAL.match(line):
            output.lines.append(line)
        if line.startswith("define"):
            symbol = re.search(r"@([\w.$]+)\(", line)[1]
            body = list(iter(lines.__next__, "}"))
            functions.append(probe_function(symbol, body, names, output))
            output.lines.append("}")
    return "\n".join(output.lines + DECLARATIONS), functions


def probe_function(symbol: str, body: list[str], names: dict[str, str], output: Output) -> dict:
    blocks, selects = [], []
    function = {"symbol": symbol, "blocks": blocks, "selects": selects}
    unprobed_label = None
    for line in filter(None, body):
        if label := LABEL.match(line):
            unprobed_label = label[1]
        elif unprobed_label and " = phi " not in line:
            blocks.append({"label": unprobed_label, "probe": output.count("1"), "slot": None})
            unprobed_label = None

        if counter := INCREMENT.search(line):
            name, cfg_hash, slots, slot, step = counter.groups()
            function.update(name=names[name], hash=int(cfg_hash) % 2**64, slots=int(slots))
            if step:
                selects.append({"slot": int(slot), "probe": output.count(step)})
            else:
                blocks[-1]["slot"] = int(slot)
            continue
        if branch := BRANCH.match(line):
            blocks[-1]["branch"] = output.branch("i1", branch[1], branch[3], [("true", branch[2])])
        elif switch := SWITCH.match(line):
            cases = re.findall(r"(-?\d+), label (\S+)", switch[4])
            blocks[-1]["branch"] = output.branch(*switch.group(1, 2, 3), cases)
        output.lines.append(line)
    return function
