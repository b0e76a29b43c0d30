import json

import pytest

from tests.support import CORPUS, needs_corpus
from waveviz.ir.reader import read_modules
from waveviz.ir.weights import entry_count
from waveviz.mapping.hints import block_hints, branch_hints
from waveviz.mapping.wave_metadata import read_wave_metadata
from waveviz.model.files import InputFile

pytestmark = needs_corpus
EXPECTED = json.loads((CORPUS / "ir/expected.json").read_text()) if CORPUS.is_dir() else {}


def describe(function):
    waves, entry = read_wave_metadata(function), entry_count(function)
    columns = waves.waves, waves.reasons, block_hints(function), branch_hints(function)
    keys = "waves", "reason", "block_uniform", "branch_uniform"
    return {
        "status": waves.status,
        "strict": waves.untouched,
        "anchor": waves.anchor,
        "entry_count": entry and entry.lanes,
        "blocks": {
            block.label: dict(zip(keys, row, strict=True))
            for block, *row in zip(function.blocks, *columns, strict=True)
        },
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_metadata_is_read_as_llvm_reads_it(name):
    (module,) = read_modules(InputFile(str(CORPUS / "ir" / name)))
    assert {symbol: describe(f) for symbol, f in module.functions.items()} == EXPECTED[name]
