"""Profiles added up by target. A file counts once, however many ways it is reached."""

import os
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from waveviz.inputs.targets import TargetGroup, group_by_target
from waveviz.model.files import InputFile, unpacked_name
from waveviz.model.profile import Profile
from waveviz.profile.merge import merge_profiles
from waveviz.support.phrases import listed


@dataclass(frozen=True)
class ProfileSum:
    groups: list[TargetGroup]
    profiles: dict[str, Profile]
    """By target, such as `gfx942` or `host`; the key is empty where nothing names one."""
    notes: list[str]


def sum_profiles(weighted: Iterable[tuple[InputFile, int]]) -> ProfileSum:
    weights, repeats = _each_once(weighted)
    groups = group_by_target(list(weights))
    profiles, notes = {}, []
    for group in groups:
        profiles[group.target] = merge_profiles((file, weights[file]) for file in group.files)
        if sum(weights[file] for file in group.files) > 1:
            names = [f"{f.name} ×{weights[f]}" if weights[f] > 1 else f.name for f in group.files]
            notes.append(f"Summed {len(group.files):,} profiles: {listed(names, most=4)}.")
    if repeats:
        notes.append(f"Counted once, though given again: {listed(repeats, most=4)}.")
    if len(groups) > 1:
        notes.append(f"Kept apart, as they ran on unlike targets: {', '.join(profiles)}.")
    return ProfileSum(groups, profiles, notes)


def _each_once(weighted: Iterable[tuple[InputFile, int]]) -> tuple[dict[InputFile, int], list[str]]:
    """Equal bytes alone make no repeat: two processes can count the same."""
    weights: dict[InputFile, int] = {}
    repeats = []
    by_inode: dict[Hashable, InputFile] = {}
    by_place: dict[str, InputFile] = {}
    for file, weight in weighted:
        first = by_inode.get(inode := file.identity)
        if first is None:
            twin = by_place.setdefault(_unpacked_place(file), file)
            first = by_inode[inode] = file if twin is file or twin.read() != file.read() else twin
        if first in weights:
            repeats.append(file.name if file == first else f"{file.name} (as {first.name})")
        weights[first] = max(weights.get(first, 0), weight)
    return weights, repeats


def _unpacked_place(file: InputFile) -> str:
    """Where it would lie if it, and an archive round it, were unpacked under their own names."""
    folder, name = map(unpacked_name, os.path.split(os.path.abspath(file.name)))
    return folder if os.path.basename(folder) == name else os.path.join(folder, name)
