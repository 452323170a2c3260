import json
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml

from fieldlore.settings import Settings
from infra.install import objection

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
    assert (site / "fieldlore" / "web" / "static" / "review" / "screen.js").is_file()


def test_the_compose_file_is_pinned_checked_on_loopback_and_names_only_real_settings():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert {"kafka", "qdrant", "postgres", "blobs", "worker", "workbench"} <= services.keys()
    for name, service in services.items():
        settings = {
            key.removeprefix("FIELDLORE_").lower()
            for key in service.get("environment", {})
            if key.startswith("FIELDLORE_")
        }
        assert settings <= Settings.model_fields.keys(), name
        assert all(port.startswith("127.0.0.1:") for port in service.get("ports", [])), name
        assert (
            re.search(r":v?\d+\.\d+", service["image"])
            if "image" in service
            else (ROOT / service["build"]["dockerfile"]).is_file()
        )
        assert {"healthcheck", "volumes"} <= service.keys() or service["restart"] == "no", name
    assert "\nUSER fieldlore\n" in (ROOT / "infra" / "Dockerfile").read_text()


def test_the_compose_file_passes_the_model_and_roots_through():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    models = [name for name in Settings.model_fields if "model" in name.split("_")]
    wanted = [f"FIELDLORE_{name.upper()}" for name in (*models, "roots")] + ["OPENAI_BASE_URL", "OPENAI_API_KEY"]
    for name in ("worker", "workbench"):
        assert [key for key in wanted if services[name]["environment"].get(key, "lacking") is not None] == []


@pytest.mark.parametrize(
    ("platform", "said"),
    [
        (("Linux", "x86_64", ("glibc", "2.36"), ""), ""),
        (("Linux", "aarch64", ("glibc", "2.28"), ""), ""),
        (("Darwin", "arm64", ("", ""), "15.1.1"), ""),
        (("Windows", "AMD64", ("", ""), ""), "WSL 2"),
        (("Darwin", "x86_64", ("", ""), "15.1"), "x86_64"),
        (("Darwin", "arm64", ("", ""), "13.6"), "macOS 14"),
        (("Linux", "x86_64", ("", ""), ""), "glibc"),
        (("Linux", "x86_64", ("glibc", "2.17"), ""), "glibc"),
    ],
)
def test_the_install_says_why_a_platform_cannot_run_it(platform, said):
    assert said in objection(*platform) if said else objection(*platform) is None
