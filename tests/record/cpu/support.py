"""Reads a CPU recording by function name and source line."""

from collections import Counter
from pathlib import Path

from tests.record.support import functions
from waveviz.model.recorded import SAMPLINGS
from waveviz.profile.recording import read_folder

PROGRAMS = Path(__file__).parent / "programs"


def line_of(name, comment):
    """`file:line` of the line that ends in this comment."""
    lines = (PROGRAMS / name).read_text().splitlines()
    (number,) = [at for at, line in enumerate(lines, 1) if line.endswith(f"// {comment}")]
    return f"{name}:{number}"


def assert_causes_add_up(folder):
    """In every block and at every sampling setting, to exactly the lanes that were idle."""
    recording = read_folder(folder)
    sizes = {key: len(function.blocks) for key, function in functions(recording)}
    for sampling in SAMPLINGS:
        charged, idle = Counter(), Counter()
        for cause, lanes in recording.idle_lanes(sampling).items():
            charged[cause.idle_function, cause.idle_block] += lanes
        for key, size in sizes.items():
            counts = recording.counts(key, size, sampling)
            for block in range(size):
                idle[key, block] = counts.waves[block] * recording.wave_size - counts.lanes[block]
        assert charged == idle
        assert idle.total() > 0
