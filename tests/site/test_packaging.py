"""Installed away from the checkout, from a wheel or a git URL, both commands work."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import deno

from recess.catalogue import app_names
from recess_web.support import filesets, paths

NOT_SOURCE = shutil.ignore_patterns(".*", "dist", "__pycache__", "extra")
# Closes the window from inside, once the real command has drawn some frames.
CLOSER = """
import pygame
flip, frames = pygame.display.flip, []
def flip_then_quit():
    flip()
    frames.append(1)
    if len(frames) == 20:
        print("drew in", __import__("recess").__file__)
        pygame.event.post(pygame.Event(pygame.QUIT))
pygame.display.flip = flip_then_quit
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def as_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for command in ("init", "add .", "commit --no-gpg-sign -m test"):
        run(*git, *command.split(), cwd=source)
    return f"git+{source.as_uri()}"


def source_files(library):
    files = filesets.under(library, "")
    ours = [name for name in files if name.startswith("recess") and ".dist-info/" not in name]
    return {name: files[name].read_bytes() for name in ours}


def test_an_installed_copy_plays_and_builds_the_same_site(tmp_path, dist, runtime_kind):
    source = shutil.copytree(paths.PROJECT, tmp_path / "source", ignore=NOT_SOURCE)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    # The dependencies are borrowed, which spares the network. The editable checkout is not.
    library = next(tmp_path.glob("venv/lib/*/site-packages"))
    (library / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    programs = tmp_path / "venv" / "bin"
    (programs / "deno").symlink_to(deno.find_deno_bin())
    alone = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    install = "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--ignore-installed"
    run(programs / "python", *install, as_git_url(source), env=alone)
    # A wheel holds the very same files, so what follows is true of it too.
    with zipfile.ZipFile(as_wheel(source)) as wheel:
        assert source_files(library) == {
            name: wheel.read(name) for name in wheel.namelist() if ".dist-info/" not in name
        }
    shutil.rmtree(source)

    (tmp_path / "hook").mkdir()
    (tmp_path / "hook" / "sitecustomize.py").write_text(CLOSER)
    hooked = alone | {"PYTHONPATH": str(tmp_path / "hook")}
    assert str(library) in run(programs / "recess", "play", "shooter", cwd=tmp_path, env=hooked)

    run(programs / "recess", "start", "shooter", "mine", "--answer", cwd=tmp_path, env=alone)
    checked = run(programs / "recess", "check", "shooter", "mine", cwd=tmp_path, env=alone)
    assert "8 passed, 0 failed" in checked

    chosen = ["--runtime", runtime_kind] if runtime_kind != "scalar" else []
    run(programs / "recess-web", "build", *chosen, cwd=tmp_path, env=alone)
    for name in app_names():
        for file in (f"{name}/{name}.apk", f"{name}/how.html"):
            assert (tmp_path / "dist" / file).read_bytes() == (dist / file).read_bytes()
