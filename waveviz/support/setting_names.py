"""What a sentence calls a setting: an option of a command, an argument, or a control of the app."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

Interface = Literal["command", "api", "app"]

# A process serves one interface, on all its threads.
_current: Interface = "api"


@contextmanager
def speaking_for(interface: Interface) -> Iterator[None]:
    global _current
    before, _current = _current, interface
    try:
        yield
    finally:
        _current = before


class Setting(NamedTuple):
    """As text, it is its name in the interface in use. So no constant may hold that text."""

    command: str
    api: str
    app: str

    def __str__(self) -> str:
        return str(getattr(self, _current))


FUNCTION = Setting("--function", "`function()`", "Explore's “Find a function”")
AGAINST = Setting("--function and --against", "`function(name, against)`", "“Their function”")
IR = Setting("--ir", "`ir=`", "the sidebar's “browse”")
SOURCE_ROOT = Setting("--source-root", "`source_roots=`", "a drop on this page")
SAMPLING = Setting("--sampling", "`sampling=`", "the sampling setting")
WAVE_SIZE = Setting("--wave-size", "`wave_size=`", "the sidebar's “Wave size”")
WHOLE = Setting("--whole", "`whole=True`", "“The whole graph”")
LISTING = Setting("--lines and --file", "`source()`", "the Source page")
LAUNCHES = Setting("`waveviz show --table launches --format csv`", "`launches`", "Launches")
KEPT_WAVES = Setting("`waveviz show --waves`", "`lanes().to_dict()`", "“Kept waves”")


def export_setting(name: str) -> Setting:
    return Setting(f"--{name}", f"`{name}=`", f"“{name.capitalize()}”")
