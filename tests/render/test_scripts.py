"""What the linter cannot see, as it reads the browser's modules one at a time."""

import re
from collections import Counter
from pathlib import Path

import pytest

import waveviz
from waveviz.render.web import assets

PACKAGE = Path(waveviz.__file__).parent
MODULES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.js"))


@pytest.mark.parametrize("module", MODULES)
def test_joined_modules_declare_each_name_once_and_load_nothing(module):
    script = assets.script(module)
    names = re.findall(r"^(?:async function|function|const|let) (\w+)", script, re.MULTILINE)
    assert [name for name, count in Counter(names).items() if count > 1] == []
    assert not re.search(r"^(import|export)\b", script, re.MULTILINE)


def test_every_export_is_imported_or_mounted():
    scripts = "\n".join((PACKAGE / module).read_text("utf-8") for module in MODULES)
    python = "\n".join(path.read_text("utf-8") for path in (PACKAGE / "ui").rglob("*.py"))
    exported = set(re.findall(r"^export (?:async )?\w+ (\w+)", scripts, re.MULTILINE))
    imported = re.findall(r"\w+", " ".join(re.findall(r"^import \{([^}]*)", scripts, re.MULTILINE)))
    assert exported - {*imported, *re.findall(r'"(\w+)"', python)} == set()
