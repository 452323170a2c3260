"""Make .venv and install Fieldlore into it from the locked versions. Standard library only."""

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


def main() -> None:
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
    subprocess.run(install, check=True, cwd=ROOT)


if __name__ == "__main__":
    main()
