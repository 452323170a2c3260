"""The example plug-in, installed by pip and used through the command."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fieldlore

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"
VALID, OTHER, MISPRINTED = "9780000000002", "9780000000019", "9780000000003"


@pytest.mark.slow
def test_the_installed_example_reads_its_format_and_finds_its_type(tmp_path, cache):
    source = shutil.copytree(EXAMPLE, tmp_path / "source")  # a build leaves files beside its source
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path / "site", source], check=True
    )
    lines = {"labelled": f"SN  - {OTHER}", "misprinted": f"SN  - {MISPRINTED}", "two": f"N1  - {VALID} or {OTHER}"}
    for name, line in lines.items():
        (tmp_path / f"{name}.ris").write_text(f"TY  - BOOK\nTI  - Specimens\n{line}\n")
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "cache").symlink_to(cache)

    files = [EXAMPLE / "sample.ris", *(tmp_path / f"{name}.ris" for name in lines)]
    command = [sys.executable, "-m", "fieldlore", "extract", "--jobs", "1", "-t", EXAMPLE / "book.yaml", *files]
    ran = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}, capture_output=True)
    assert ran.returncode == 0, ran.stderr
    records = [json.loads(line) for line in ran.stdout.splitlines()]

    assert records[0]["values"]["title"] == "A Fictitious History of Specimens"
    assert records[0]["fields"]["isbn"]["reason"] == "it is the first ISBN in the document"
    assert [(one["values"]["isbn"], one["status"], one["fields"]["isbn"].get("reason_code")) for one in records] == [
        (VALID, "validated", None),
        (OTHER, "validated", None),
        (MISPRINTED, "needs_review", "ambiguous_value"),
        (VALID, "needs_review", "several_values"),
    ]


def test_the_example_imports_only_what_fieldlore_exports():
    nodes = [node for path in EXAMPLE.glob("fieldlore_books/*.py") for node in ast.walk(ast.parse(path.read_text()))]
    taken = [(node.module, one.name) for node in nodes if isinstance(node, ast.ImportFrom) for one in node.names]
    taken += [(one.name, "") for node in nodes if isinstance(node, ast.Import) for one in node.names]
    foreign = {one for one in taken if one[0].split(".")[0] not in {*sys.stdlib_module_names, "fieldlore_books"}}
    assert foreign and foreign <= {("fieldlore", name) for name in fieldlore.__all__}


def test_the_manual_shows_the_examples_own_code():
    shown = re.findall(r"```(?:python|toml)\n(.*?)```", (EXAMPLE.parents[1] / "docs" / "plugins.md").read_text(), re.S)
    sources = [path.read_text() for path in (EXAMPLE / "pyproject.toml", *EXAMPLE.glob("fieldlore_books/*.py"))]
    assert [any(block in source for source in sources) for block in shown] == [True] * 4
