"""The weighted sum of any number of profiles."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice

from waveviz.model.counters import Record
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.profile import Profile
from waveviz.model.profile_names import Name
from waveviz.profile.builds import newer_spellings
from waveviz.profile.checks import Warnings
from waveviz.profile.reader import open_profile
from waveviz.profile.totals import LARGEST_COUNT, RecordSums


def merge_profiles(inputs: Iterable[tuple[InputFile, int]]) -> Profile:
    """One record for each name and hash. Files are read one at a time, and then let go."""
    checked = map(_check_weight, inputs)
    first = list(islice(checked, 2))
    if not first:
        raise WavevizError("there is no profile to read", fix="Name a profile or its folder.")
    return _merge_one(*first[0]) if len(first) == 1 else _merge_many(chain(first, checked))


def _check_weight(weighted: tuple[InputFile, int]) -> tuple[InputFile, int]:
    file, weight = weighted
    if not 1 <= weight <= LARGEST_COUNT:
        raise WavevizError(
            "its weight is out of range",
            file=file.name,
            fix="Give a whole number that is at least 1 and fits in 64 bits.",
        )
    return weighted


def _merge_one(file: InputFile, weight: int) -> Profile:
    warnings = Warnings()
    profile = open_profile(file, warnings)
    if profile.format == "indexed" and weight == 1:
        return _SummedOnDemand(profile, warnings)
    return _summed(profile, profile.records(), weight, warnings)


def _summed(
    profile: Profile, records: Iterable[Record], weight: int, warnings: Warnings
) -> Profile:
    totals = RecordSums(warnings)
    totals.add(records, profile.name, weight)
    return totals.profile(profile.name, profile.format, profile.version, profile.flags)


class _SummedOnDemand(Profile):
    """An indexed profile is a sum already, except that LLVM keeps `a.c:f` apart from `a.c;f`."""

    def __init__(self, stored: Profile, warnings: Warnings) -> None:
        super().__init__(stored.name, stored.format, stored.version, stored.flags)
        self._stored = stored
        self._warnings: Warnings = warnings
        self._find_stored = cache(stored.find)

    def records(self) -> Iterable[Record]:
        return self._joined(list(self._stored.records()))

    def names(self) -> Iterable[str]:
        names = dict.fromkeys(self._stored.names())
        older = newer_spellings(names)
        return [name for name in names if name not in older]

    def find(self, name: str) -> list[Record]:
        spellings = Name.parse(name).spellings
        found = [record for each in spellings for record in self._find_stored(each)]
        return [record for record in self._joined(found) if record.name == name]

    def _joined(self, records: list[Record]) -> Iterable[Record]:
        if newer_spellings({record.name for record in records}):
            return _summed(self, records, 1, self._warnings).records()
        return records


def _merge_many(inputs: Iterator[tuple[InputFile, int]]) -> Profile:
    # Imported here because numpy takes longer to load than one profile takes to read.
    from waveviz.profile.many import sum_files

    total = sum_files(inputs)
    if total.first is None:
        raise WavevizError(
            "every profile is empty",
            fix="Rerun the program and let it exit normally: it writes its profile at exit.",
        )
    name, flags = total.first
    if total.files > 1:
        name += f" and {total.files - 1:,} more"
    return total.totals.profile(name, "merged", None, flags)
