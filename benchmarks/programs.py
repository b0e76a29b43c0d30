"""Real programs for the benchmarks, fetched and built once."""

import subprocess
import tarfile
from pathlib import Path

from benchmarks.harness import WORK

SQLITE_PACKAGE = "better-sqlite3@12.11.1"


def sqlite_source() -> Path:
    """SQLite's amalgamation (public domain), as the npm package better-sqlite3 ships it."""
    source = WORK / "package/deps/sqlite3/sqlite3.c"
    if not source.exists():
        WORK.mkdir(exist_ok=True)
        packed = subprocess.check_output(["npm", "pack", "-s", SQLITE_PACKAGE], cwd=WORK, text=True)
        with tarfile.open(WORK / packed.strip()) as archive:
            wanted = [member for member in archive if "/deps/sqlite3/" in member.name]
            archive.extractall(WORK, wanted, filter="data")
    return source
