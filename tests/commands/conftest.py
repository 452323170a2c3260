import json
import sys
from types import SimpleNamespace

import pytest

from fieldlore import cli


@pytest.fixture
def fieldlore(desk, capsys, monkeypatch):
    """Runs the command in this process, on the desk's ledger."""

    def run(*arguments, terminal=False):
        monkeypatch.setattr(sys, "argv", ["fieldlore", *map(str, arguments)])
        monkeypatch.setattr("fieldlore.cli.output.for_a_person", lambda: terminal)
        with pytest.raises(SystemExit) as ending:
            cli.main()
        out, err = capsys.readouterr()
        rows = [json.loads(line) for line in out.splitlines() if line.startswith("{")]
        return SimpleNamespace(status=ending.value.code, out=out, err=err, rows=rows)

    return run
