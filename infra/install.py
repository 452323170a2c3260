"""Make .venv and install Fieldlore into it from the locked versions. Standard library only."""

from __future__ import annotations  # an old Python must get as far as the message about it

import platform
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV = "uv==0.13.15"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu/torch/"


def torch_cpu_is_offered() -> bool:
    try:
        with urllib.request.urlopen(TORCH_CPU_INDEX, timeout=5):
            return True
    except OSError:
        return False


def objection(system: str, machine: str, libc: tuple[str, str], macos: str) -> str | None:
    """Return why Fieldlore cannot run on a platform, given as `platform` describes it."""

    def is_below(version: str, least: tuple[int, ...]) -> bool:
        return tuple(map(int, version.split(".")[:2])) < least

    if system not in ("Linux", "Darwin"):
        return "Fieldlore runs on Linux, and on Macs with Apple silicon. On Windows, use WSL 2."
    if machine not in ("arm64", "aarch64") and (system, machine) != ("Linux", "x86_64"):
        return f"torch and onnxruntime have no current build for {machine} on this system. Use a Linux container."
    if system == "Darwin":
        return "torch and onnxruntime need macOS 14 or newer." if is_below(macos, (14,)) else None
    if libc[0] != "glibc" or is_below(libc[1], (2, 28)):
        return "torch and onnxruntime need glibc 2.28 or newer. Use a container, such as python:3.11-slim."
    return None


def main() -> None:
    if reason := objection(platform.system(), platform.machine(), platform.libc_ver(), platform.mac_ver()[0]):
        sys.exit(f"{reason} See docs/installing.md.")
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Fieldlore needs Python 3.11 or newer: run `make PYTHON=python3.11`.")
    python = ROOT / ".venv" / "bin" / "python"
    if not python.exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", UV], check=True)
    install = [python, "-m", "uv", "pip", "install", "--python", python, "--compile-bytecode"]
    # The lock is a set of constraints, so that torch's CPU build leaves the CUDA libraries out.
    install += ["--constraint", "requirements.lock", "--editable", ".[dev]"]
    if torch_cpu_is_offered():
        install += ["--torch-backend", "cpu"]
    elif platform.system() == "Linux":
        print("PyTorch's own index cannot be reached, so torch comes with 4 GB of CUDA libraries.", file=sys.stderr)
    subprocess.run(install, check=True, cwd=ROOT)


if __name__ == "__main__":
    main()
