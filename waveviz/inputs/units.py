"""Pairs each module with the summed profile of its target."""

from collections.abc import Sequence
from dataclasses import dataclass

from waveviz.inputs.module_profiles import forms_by_module, groups_for, wrong_target
from waveviz.inputs.profile_sum import ProfileSum
from waveviz.inputs.unused import Unused
from waveviz.ir.code import CodeModule
from waveviz.ir.module import Form, Module
from waveviz.ir.target import machine
from waveviz.mapping.program import CountedProgram
from waveviz.model.errors import WavevizError
from waveviz.model.profile import Profile
from waveviz.support.phrases import listed

_BEST_WITH_PROFILE = (Form.INSTRUMENTED, Form.ANNOTATED, Form.PLAIN, Form.LOWERED)
_BEST_ALONE = (Form.ANNOTATED, Form.PLAIN, Form.INSTRUMENTED, Form.LOWERED)


class DuplicateModule(WavevizError):
    """Two different copies of a module could each be the profiled one."""


@dataclass(frozen=True)
class Unit:
    """One module and the profile of its target."""

    forms: tuple[CodeModule, ...]
    """The forms of the module that were given, best first."""
    profile: Profile | None
    other_profiles: tuple[Profile, ...] = ()
    """Other runs'. The one that annotated the IR confirms where its counters were."""
    recording: CountedProgram | None = None
    """It stands in for a profile."""

    @property
    def ir(self) -> list[Module]:
        """Its forms, unless it is machine code."""
        return [form for form in self.forms if isinstance(form, Module)]


def pair_units(modules: Sequence[Module], summed: ProfileSum) -> tuple[list[Unit], list[Unused]]:
    groups, profiles = summed.groups, summed.profiles
    units, unused, paired = [], [], set()
    by_module = forms_by_module(modules)
    group_of = groups_for([forms[0] for forms in by_module], groups, profiles)
    for forms in by_module:
        if not groups:
            units.append(_unit(forms, None))
        elif group := group_of.get(forms[0]):
            units.append(_unit(forms, profiles[group.target]))
            paired.add(group.target)
        else:
            # Its old metadata must not stand in for counts that the run lacks.
            reason = f"no profile is for {machine(forms[0]) or 'their target'}"
            unused += [Unused(module.name, reason) for module in forms]
    if modules and not units:
        raise wrong_target(modules[0], groups)
    for group in groups if modules else ():
        if group.target not in paired:
            on_device = group.target not in ("host", "")
            reason = f"no IR is for {group.target if on_device else 'the host'}"
            unused += [Unused(file.name, reason, hides_counts=on_device) for file in group.files]
    return units, unused


def _unit(forms: list[Module], profile: Profile | None) -> Unit:
    if len(forms) > 1:
        preference = _BEST_WITH_PROFILE if profile else _BEST_ALONE
        forms = sorted(forms, key=lambda module: preference.index(module.form))
        copies = [module.name for module in forms if module.form is forms[0].form]
        if len(copies) > 1:
            raise DuplicateModule(
                f"{forms[0].source_filename} is given as {forms[0].form} IR more than once: "
                f"{listed(copies)}",
                fix="Name just one. To see what a pass changed, use `waveviz audit`.",
            )
    return Unit(tuple(forms), profile)
