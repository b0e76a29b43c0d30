"""Which files are forms of one module, and which target's profiles belong to it."""

import os
from collections import defaultdict
from collections.abc import Sequence

from waveviz.inputs.targets import TargetGroup
from waveviz.ir.module import Module
from waveviz.ir.target import wave_sizes
from waveviz.mapping.records import stored_names
from waveviz.model.errors import WavevizError
from waveviz.model.profile import Profile
from waveviz.profile.raw_layout import FIRST_WITH_GPU_DATA
from waveviz.support.phrases import listed


def forms_by_module(modules: Sequence[Module]) -> list[list[Module]]:
    if len(modules) == 1:
        return [list(modules)]
    by_identity: defaultdict[object, list[Module]] = defaultdict(list)
    for module in modules:
        source = os.path.basename(module.source_filename)
        identity = (source, module.target) if source else module
        by_identity[identity].append(module)
    found: list[list[Module]] = []
    for namesakes in by_identity.values():
        # Files of one name in two folders are two modules if they share no function.
        families: list[list[Module]] = []
        defining: dict[str, list[Module]] = {}
        for module in namesakes:
            known = (defining[symbol] for symbol in module.functions if symbol in defining)
            distinct = {id(family): family for family in known}.values()
            family = next((f for f in distinct if _same_module(f[0], module)), None)
            if family is None:
                families.append(family := [module])
            elif all(module.text != other.text for other in family):
                family.append(module)
            defining |= dict.fromkeys(module.functions, family)
        found += families
    return found


def _same_module(one: Module, other: Module) -> bool:
    shared = one.functions.keys() & other.functions.keys()
    return 2 * len(shared) > min(len(one.functions), len(other.functions))


def wrong_target(module: Module, groups: list[TargetGroup]) -> WavevizError:
    """Neither is at fault, so it names both."""
    targets = listed([group.target or "host" for group in groups])
    return WavevizError(
        f"{module.name} is for {module.target}, but the profiles are from: {targets}",
        fix="Add the matching IR or profile. A device's file starts with its target, as in "
        "gfx942.default.profraw.",
    )


def groups_for(
    modules: Sequence[Module], groups: list[TargetGroup], profiles: dict[str, Profile]
) -> dict[Module, TargetGroup]:
    """The profiles of each module that has any. Of its builds for several GPUs, one gets them."""
    by_source: defaultdict[str, list[Module]] = defaultdict(list)
    for module in modules:
        by_source[module.source_filename].append(module)
    builds = {
        module: _other_builds(module, by_source[module.source_filename]) for module in modules
    }
    paired = {}
    for module in modules:
        left = [g for g in groups if not any(_is_preferred(b, module, g) for b in builds[module])]
        if group := _group_for(module, left, profiles):
            _check_not_empty(profiles[group.target])
            paired[module] = group
    chosen = {}
    for module, group in paired.items():
        others = [build for build in builds[module] if paired.get(build) is group]
        if not others or _build_that_ran([module, *others], profiles[group.target]) is module:
            chosen[module] = group
    return chosen


def _other_builds(module: Module, namesakes: list[Module]) -> list[Module]:
    if not (module.source_filename and module.target.is_gpu):
        return []
    others = (other for other in namesakes if other.target.is_gpu and other.target != module.target)
    return [other for other in others if _same_module(module, other)]


def _is_preferred(build: Module, over: Module, group: TargetGroup) -> bool:
    """A GPU's runtime takes the build for its own processor and modes before a generic one."""
    gpu, target = group.ran_on, build.target
    surely_fits = target.agrees_with(gpu) and target.modes <= gpu.modes
    return surely_fits and over.target.precision < target.precision <= gpu.precision


def _check_not_empty(profile: Profile) -> None:
    """The warnings of a profile that gave no record at all say why."""
    if profile.format != "indexed" and profile.warnings and not any(profile.names()):
        raise WavevizError(f"{'. '.join(profile.warnings)}.")


def _group_for(
    module: Module, groups: list[TargetGroup], profiles: dict[str, Profile]
) -> TargetGroup | None:
    fitting = [
        group
        for group in groups
        if group.ran_on.agrees_with(module.target)
        and (group.target or not module.target.is_gpu or not _is_hosts(profiles[""], module))
    ]
    # Code that names no processor has no reason to prefer a file that does.
    depth = module.target.precision[0] or 1
    rank = {g.target: (g.ran_on.is_gpu, min(g.ran_on.precision[0], depth)) for g in fitting}
    fitting = [group for group in fitting if rank[group.target] == max(rank.values())]
    if len(fitting) > 1:
        fitting = [g for g in fitting if _names_any(profiles[g.target], module)] or fitting
    if len(fitting) > 1:
        raise WavevizError(
            f"could belong to the profiles of {listed([group.target for group in fitting])}",
            file=module.name,
            fix="Name the profiles of one target only.",
        )
    return fitting[0] if fitting else None


def _build_that_ran(builds: list[Module], profile: Profile) -> Module:
    """Where the file's name fits them all, only the wave size can tell."""
    sizes = profile.wave_sizes
    fitting = [module for module in builds if not sizes or wave_sizes(module) & {*sizes, None}]
    if len(fitting) != 1:
        raise WavevizError(
            f"could be from the build for {' or '.join(sorted(str(m.target) for m in builds))}",
            file=profile.name,
            fix=f"Name only the IR that ran, or start the profile's name with its target, as in "
            f"{builds[0].target}.default.profraw.",
        )
    return fitting[0]


def _names_any(profile: Profile, module: Module) -> bool:
    return any(stored_names(profile, function) for function in module.functions.values())


def _is_hosts(profile: Profile, module: Module) -> bool:
    """For a profile with neither a target in its name nor GPU data."""
    # From raw version 11 on, a GPU stores its wave size in any function that it enters.
    stores_size = profile.format == "raw" and (profile.version or 0) >= FIRST_WITH_GPU_DATA
    if stores_size and any(any(record.lanes) for record in profile.records()):
        return True
    return bool(profile.find("main")) and "main" not in module.functions
