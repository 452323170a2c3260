import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml

from fieldlore.settings import Settings

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(
        [str(part) for part in command], check=True, stdout=subprocess.PIPE, text=True, **options
    ).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo_outside_the_checkout(source, desk, tmp_path):
    copy, environment = tmp_path / "copy", tmp_path / "environment"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    uv = (sys.executable, "-m", "uv", "--quiet")
    if source == "wheel":
        run(*uv, "build", "--wheel", cwd=copy)
        [package] = (copy / "dist").glob("*.whl")
    else:
        for step in (
            ["init", "-q"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "copy"],
        ):
            run("git", *step, cwd=copy)
        package = f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    run(*uv, "pip", "install", "--no-deps", "--python", environment / "bin" / "python", package)
    shutil.rmtree(copy)
    # The dependencies are borrowed, but not the checkout: a path added this way has its own .pth files ignored.
    [site] = environment.glob("lib/*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    records = [json.loads(line) for line in run(environment / "bin" / "fieldlore", "demo", cwd=tmp_path).splitlines()]
    assert [record["status"] for record in records[:5]].count("validated") == 4


def test_the_compose_file_names_only_real_settings_and_keeps_its_ports_on_loopback():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    names = [name for name in services["worker"]["environment"] if name.startswith("FIELDLORE_")]
    assert {name.removeprefix("FIELDLORE_").lower() for name in names} <= Settings.model_fields.keys()
    assert {"FIELDLORE_KAFKA", "FIELDLORE_QDRANT_URL"} <= set(names)
    assert all(port.startswith("127.0.0.1:") for service in services.values() for port in service.get("ports", []))
    assert (ROOT / services["worker"]["build"]["dockerfile"]).is_file()
