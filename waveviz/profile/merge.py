"""The weighted sum of any number of profiles."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.profile import LoadedProfile, Profile
from waveviz.profile.checks import Warnings
from waveviz.profile.reader import open_profile
from waveviz.profile.totals import LARGEST_COUNT, Totals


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
        return profile
    totals = Totals(warnings)
    totals.add(profile.records(), file.name, weight)
    records = list(totals.records())
    return LoadedProfile(
        file.name, profile.format, profile.version, profile.flags, records, warnings
    )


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
    records = list(total.totals.records())
    return LoadedProfile(name, "merged", None, flags, records, total.warnings)
