import re
import shlex
from pathlib import Path

import pytest

from records.templates.loading import load_template

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_whole_templates_load(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target
    for block in blocks(page, "yaml"):
        assert not block.startswith("schema:") or load_template(block.encode(), page.name).fields


@pytest.mark.parametrize(("page", "printed"), [("README.md", "validated"), ("docs/settings.md", "'90000'")])
def test_the_python_examples_run(page, printed, desk, tmp_path, monkeypatch, capsys):
    (tmp_path / "fieldlore").symlink_to(ROOT / "fieldlore")
    monkeypatch.chdir(tmp_path)
    exec(blocks(page, "python")[0], {})
    assert printed in capsys.readouterr().out


def test_the_learning_walkthrough_mends_two_records(fieldlore, monkeypatch):
    monkeypatch.chdir(ROOT)
    runs = [fieldlore(*shlex.split(line)[1:]) for line in blocks("docs/learning.md", "sh")[0].splitlines()]
    assert ({run.status for run in runs}, runs[-1].rows[0]["changed"]) == ({0}, 2)
