"""What `./build.sh test` runs: it installs what the tests need, then lint, types and pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT
from tempfile import TemporaryDirectory

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from recess_web import runtime
from recess_web.bench import chromium
from recess_web.support import npm, toolchain
from recess_web.support.console import say
from recess_web.support.errors import BuildError
from recess_web.support.processes import run
from support.sites import program_for_tests

ROOT = Path(__file__).parent.parent
PYTHON = sys.executable, "-m"
INSTALL = "apt-get install -y --no-install-recommends"


def missing_packages():
    """Name the Debian packages of the browsers, and the screen, that are not here."""
    missing = [] if shutil.which("Xvfb") or sys.platform != "linux" else ["xvfb"]
    missing += [] if shutil.which("xdotool") or sys.platform != "linux" else ["xdotool"]
    missing += [] if shutil.which("firefox-esr") or shutil.which("firefox") else ["firefox-esr"]
    try:
        chromium.find()
    except BuildError:
        missing.append("chromium")
    return missing


def install_browsers():
    """Install them where we may, and otherwise say how. No browser test is ever skipped."""
    if not (missing := " ".join(missing_packages())):
        return
    if not shutil.which("apt-get") or os.geteuid() != 0:
        raise BuildError(f"The tests need {missing}. On Debian, run: sudo {INSTALL} {missing}")
    say(f"Installing {missing}")
    # In Docker's images any `apt-get update`, as the runtime's, empties the usual download folder.
    with TemporaryDirectory() as downloads:
        Path(downloads, "partial").mkdir()
        for command in ("apt-get update", f"{INSTALL} {missing}"):
            words = *command.split(), f"-oDir::Cache::Archives={downloads}"
            run(
                *words, env={"DEBIAN_FRONTEND": "noninteractive"}, failure=f"This failed: {command}"
            )


def lint(name, *command, cwd=ROOT):
    """Its words are shown only if it fails, as other steps are printing too."""
    environment = os.environ | toolchain.on_path(toolchain.base())
    done = subprocess.run(command, cwd=cwd, env=environment, stdout=PIPE, stderr=STDOUT, text=True)
    if done.returncode:
        raise BuildError(f"{name} found faults.\n{done.stdout}")
    say(f"== {name} passed")


def check_script_types(node, modules):
    """TypeScript looks for packages in the folders above a file, so it reads a copy beside them."""
    with TemporaryDirectory(dir=modules.parent) as work:
        shutil.copytree(ROOT / "web" / "js", Path(work, "js"))
        shutil.copy(ROOT / "web" / "tsconfig.json", work)
        lint("TypeScript", node, modules / "typescript" / "bin" / "tsc", cwd=work)


def lint_all():
    node, modules = toolchain.program(toolchain.base(), "node"), npm.node_modules(for_tests=True)
    lint("ruff", *PYTHON, "ruff", "check")
    lint("ruff format", *PYTHON, "ruff", "format", "--check")
    lint("mypy", *PYTHON, "mypy")
    lint("Biome", node, modules / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    check_script_types(node, modules)
    lint("ShellCheck", program_for_tests("shellcheck"), "build.sh", ".ci/run")
    lint("actionlint", program_for_tests("actionlint"), *ROOT.glob(".github/workflows/*.yml"))


def main():
    # Each of the three spends part of its time waiting for downloads.
    with ThreadPoolExecutor() as pool:
        steps = pool.submit(install_browsers), pool.submit(lint_all)
        # Made here, so that its progress shows, and so that it is chosen only once.
        os.environ["RECESS_TEST_RUNTIME"] = runtime.get(os.environ.get("RECESS_TEST_RUNTIME")).kind
    for step in steps:
        step.result()
    say("== pytest")
    os.execv(sys.executable, [*PYTHON, "pytest", "-n", "2", "--dist", "worksteal", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"build.sh: {error}")
