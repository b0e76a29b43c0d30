"""A profile's records, found by name."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Literal

from waveviz.model.counters import ProfileFlags, Record
from waveviz.model.profile_names import Name, NameIndex
from waveviz.support.lazy import lazy_property

ProfileFormat = Literal["raw", "indexed", "text", "merged"]


class Profile(ABC):
    """One file's counters, or the sum of several files'."""

    def __init__(
        self, name: str, format: ProfileFormat, version: int | None, flags: ProfileFlags
    ) -> None:
        self.name = name
        self.format = format
        self.version = version
        self.flags = flags
        """The first header's. Placement must go by each record's own."""
        self._warnings: Iterable[str] = ()
        self.aliases: Mapping[str, str] = {}
        """For a name that other builds gave a function, the one that it is summed under."""

    @property
    def warnings(self) -> tuple[str, ...]:
        """An indexed file is checked as it is read, so ask after looking up the records."""
        return tuple(self._warnings)

    @abstractmethod
    def records(self) -> Iterable[Record]:
        """Every record, in file order."""

    @abstractmethod
    def names(self) -> Iterable[str]:
        """Every stored name, once."""

    @abstractmethod
    def find(self, name: str) -> list[Record]:
        """The records stored under exactly this name, one for each hash."""

    @lazy_property
    def name_index(self) -> NameIndex:
        return NameIndex([*self.names(), *self.aliases])

    @lazy_property
    def total_lanes(self) -> int:
        """As LLVM's profile summary adds them up."""
        return sum(sum(each.lanes) for each in self.records() if not each.is_context_sensitive)

    @lazy_property
    def wave_sizes(self) -> set[int]:
        """Those that its records state."""
        return {record.wave_size for record in self.records() if record.wave_size}

    def summed_under(self, names: Iterable[Name]) -> list[str]:
        """The names to `find` these functions by, each once."""
        spellings = (text for name in names for text in name.spellings)
        stored = dict.fromkeys(self.aliases.get(text, text) for text in spellings)
        return [text for text in stored if self.find(text)]


class LoadedProfile(Profile):
    """A profile whose records are all in memory."""

    def __init__(
        self,
        name: str,
        format: ProfileFormat,
        version: int | None,
        flags: ProfileFlags,
        records: Iterable[Record],
        warnings: Iterable[str] = (),
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(name, format, version, flags)
        self._records = tuple(records)
        self._warnings = tuple(warnings)
        self.aliases = aliases or {}

    def records(self) -> Iterable[Record]:
        return self._records

    def names(self) -> Iterable[str]:
        return self._by_name.keys()

    def find(self, name: str) -> list[Record]:
        return list(self._by_name.get(name, ()))

    @lazy_property
    def _by_name(self) -> dict[str, list[Record]]:
        by_name: dict[str, list[Record]] = {}
        for record in self._records:
            by_name.setdefault(record.name, []).append(record)
        return by_name
