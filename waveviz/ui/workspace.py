"""What one browser tab has loaded. Results are cached by content, so tabs share only equal ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import streamlit as st

from waveviz.analysis.run import RunResult
from waveviz.inputs.catalog import Catalog, Recipe, open_catalog
from waveviz.inputs.run import Run, with_witnesses
from waveviz.model.counters import WAVE_SIZES
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.render.single.report import RunReport
from waveviz.ui import launch
from waveviz.ui.place import current_place
from waveviz.ui.uploads import current_uploads

_MOST_WITNESSES = 8


@dataclass(frozen=True)
class Workspace:
    catalog: Catalog

    @property
    def labels(self) -> list[str]:
        return list(self.catalog.recipes)

    @property
    def chosen_label(self) -> str | None:
        label = current_place().get("run")
        return label if label in self.catalog.recipes else next(iter(self.catalog.recipes), None)

    def report(self, label: str) -> RunReport:
        size = current_place().number("wave")
        size = size if size in WAVE_SIZES else launch.current.wave_size
        recipes = self.catalog.recipes
        others = tuple(islice((r for r in recipes.values() if r.label != label), _MOST_WITNESSES))
        with st.spinner("Reading…"):
            return _report(recipes[label], () if self.catalog.of_samples else others, size)


@lru_cache(maxsize=32)
def _report(recipe: Recipe, others: tuple[Recipe, ...], wave_size: int | None) -> RunReport:
    return RunReport(RunResult(with_witnesses(recipe.make(), _readable(others)), wave_size))


def _readable(recipes: tuple[Recipe, ...]) -> Iterator[Run]:
    for recipe in recipes:
        # A run that cannot be read says so when it is chosen.
        with suppress(WavevizError):
            yield recipe.make()


def open_workspace() -> Workspace:
    uploads = current_uploads()
    files = [*(InputFile(str(path)) for path in launch.current.files), *uploads.files]
    with st.spinner("Reading…"):
        return Workspace(open_catalog(files, launch.current.source_roots, uploads.merges))
