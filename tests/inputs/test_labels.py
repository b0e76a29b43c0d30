"""What a run is called, after the file or folder that holds it."""

import json
import shutil

import pytest

from tests.recordings.support import RUN
from waveviz.render.safe_text import without_common_start


@pytest.mark.parametrize(
    ("labels", "short"),
    [
        (["run.v2", "run.v2 at sampling 1"], None),
        (["p.profraw", "p.profraw on k.ll"], None),
        (["a.ncu-rep", "a.ncu-rep + b.ncu-rep"], None),
        (["runs/my_run", "runs/my_run at sampling 1"], ["my_run", "my_run at sampling 1"]),
        (["run.sampling0", "run.sampling3"], ["sampling0", "sampling3"]),
    ],
)
def test_a_label_is_never_cut_down_to_its_suffix(labels, short):
    assert without_common_start(labels) == (short or labels)


def test_an_archives_run_is_named_as_its_folder(waveviz, tmp_path):
    def labels(*arguments):
        runs = json.loads(waveviz("compare", *arguments, "--format", "json").out)["runs"]
        return [run["label"] for run in runs]

    tar, zip = (shutil.make_archive(tmp_path / "before", kind, RUN) for kind in ("gztar", "zip"))
    assert labels(tar, "--sampling", "1,3") == ["before at sampling 3"]
    assert "gz at" not in waveviz("compare", tar, "--sampling", "0,1,3").out
    assert labels(zip, tar) == ["before.tar.gz"]
