import json
from collections import namedtuple

import pytest

from waveviz.cli.main import main


class Result(namedtuple("Result", "status out err")):
    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def waveviz(capfd):
    def run(*arguments):
        return Result(main([str(argument) for argument in arguments]), *capfd.readouterr())

    return run
