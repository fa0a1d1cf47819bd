"""A game's packages and fonts. The package index and Pyodide's distribution are on loopback."""

import gzip
import hashlib
import re
import zipfile
from io import BytesIO

import pytest

from recess_web.packages import from_source, known, resolve, wheels
from recess_web.site import fonts
from support.sites import serving, write_files, write_zip

SITE_PACKAGES = "lib/python3.13/site-packages"


def wheel(folder, name, version, modules, *requires, tag="py3-none-any"):
    fields = [f"Name: {name}", f"Version: {version}", "License: MIT"]
    files = {
        f"{name}-{version}.dist-info/METADATA": "\n".join(
            fields + [f"Requires-Dist: {each}" for each in requires]
        ),
        f"{name}-{version}.dist-info/LICENSE": f"The terms of {name}",
    }
    return write_zip(
        folder / f"{name}-{version}-{tag}.whl", files | dict.fromkeys(modules, version)
    )


@pytest.fixture
def asked(tmp_path, monkeypatch):
    """Serves an index and a distribution, and lists the projects and files that are asked for."""
    resolve.shared()
    index = tmp_path / "index"
    needs = "pygame>=2", "sparks<2", "pywin32; os_name == 'nt'", "sphinx; extra == 'docs'"
    wheel(index / "fire-works", "fire_works", "1.0", ["boom/__init__.py"], *needs)
    wheel(index / "sparks", "sparks", "1.0", ["sparks-1.0.data/purelib/sparks.py"])
    wheel(index / "sparks", "sparks", "2.0", ["sparks.py"])
    wheel(index / "native", "native", "1.0", ["native.pyd"], tag="cp313-cp313-win_amd64")
    write_zip(index / "old" / "old-1.0.zip", {"setup.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    for folder in index.iterdir():
        links = (f'<a href="{file.name}">{file.name}</a>' for file in folder.iterdir())
        write_files(folder, {"index.html": "".join(links)})

    file = wheel(index, "numpy", "2.2.5", ["numpy/a.so", f"numpy/{tmp_path.name}"], tag="wasm32")
    entry = {"file_name": file.name, "sha256": hashlib.sha256(file.read_bytes()).hexdigest()}
    monkeypatch.setitem(
        wheels.lock()["packages"], "numpy", wheels.lock()["packages"]["numpy"] | entry
    )
    with serving(index, f"/{tmp_path.name}/") as server:
        paths, read = [], server.read
        server.read = lambda path: paths.append(path.partition("/")[0]) or read(path)
        monkeypatch.setattr(from_source, "is_made", lambda name: False)
        monkeypatch.setenv("PIP_INDEX_URL", server.url)
        monkeypatch.setenv("RECESS_STOCK_URL", server.url)
        yield paths


def unpacked(extra):
    return zipfile.ZipFile(BytesIO(gzip.decompress(extra.pack.read_bytes())))


def names(entry):
    return sorted(each.name for each in entry.extras)


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "# Ours\r\npygame==2.1\r\nFire_Works>=1  # nice\r\nrandom\r\n"},
        {"requirements.txt": "pygame-ce\r\nfire-works==1.0\r\n".encode("utf-16")},
        {"Requirements.txt.txt": "-r b.txt", "b.txt": "-r b.txt\nfire-works \\\n --hash=sha256:0"},
        {
            "main.py": '# /// script\r\n# dependencies = [\r\n#  "fire-works"]\r\n# ///\r\n'
            "import boom"
        },
    ],
)
def test_a_named_package_comes_with_what_it_needs_in_the_page(check, asked, files):
    entry, faults, notes = check({"main.py": "import boom"} | files)
    assert (names(entry), faults, notes) == (["fire-works", "sparks"], "", "")
    assert unpacked(entry.extras[1]).read(f"{SITE_PACKAGES}/sparks.py") == b"1.0"
    assert entry.extras[1].credit == ("sparks 1.0", "MIT", "The terms of sparks")
    assert set(asked) == {"fire-works", "sparks"}


def test_a_package_is_never_guessed_from_an_import(check, asked):
    _, faults, _ = check({"main.py": "import sparks"})
    assert "requirements.txt" in faults and asked == []


def test_a_requirement_that_is_never_imported_is_never_fetched(check, asked):
    entry, _, notes = check({"main.py": "import pygame", "requirements.txt": "native\npygbag"})
    assert (entry.extras, asked) == ((), []) and notes.endswith("never imports: native.")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("old", "no wheel of old"),
        ("native", "no wheel of native"),
        ("sparks==3", "no wheel of sparks==3"),
        ("pip install sparks", "requirements.txt, line 1: `pip install sparks` is not"),
        ("sparks @ file:///sparks.whl", "is not a package's name"),
        ("--index-url file:///elsewhere", "is not a package's name"),
    ],
)
def test_a_package_that_cannot_be_had_is_named(tmp_path, check, asked, line, message):
    entry, faults, _ = check({"main.py": "import sparks", "requirements.txt": line})
    assert entry is None and message in faults and not (tmp_path / "ran").exists()


@pytest.mark.parametrize("code", ["import numpy as np", "pygame.surfarray.array3d(screen)"])
def test_numpy_comes_from_pyodide_whatever_version_is_named(check, asked, code):
    entry, _, notes = check({"main.py": code, "requirements.txt": "numpy==1.26.4"})
    assert f"{SITE_PACKAGES}/numpy/a.so" in unpacked(entry.extras[0]).namelist()
    assert "numpy==1.26.4, and gets the page's one, 2.2.5" in notes


def test_a_numpy_with_another_hash_is_refused(check, asked):
    wheels.lock()["packages"]["numpy"]["sha256"] = "0" * 64
    entry, faults, _ = check({"main.py": "import numpy"})
    assert entry is None and "not the file that Recess pins" in faults
    assert "requirements.txt" not in faults


def test_a_site_has_numpy_for_all_or_says_in_one_line_why_not(asked, monkeypatch, capsys):
    monkeypatch.setattr(known, "FROM_PYODIDE", ("numpy",))
    monkeypatch.delenv("RECESS_COMPILE_NUMPY", raising=False)
    [numpy] = resolve.compiled()
    assert numpy.modules == ("numpy",) and re.search(numpy.text, "pygame.surfarray.array3d")
    wheels.lock()["packages"]["numpy"] |= {"file_name": "blocked.whl", "sha256": "0" * 64}
    assert resolve.compiled() == []
    said = " ".join("".join(capsys.readouterr()).split())
    assert re.search(r"no numpy. Could not download \S+ \(.*404.*\). RECESS_COMPILE_NUMPY", said)


def test_well_known_packages_need_no_list_and_big_typefaces_only_come_when_named(check, asked):
    code = "import pgzrun, pygame_gui, pygame_menu, pytmx, pytweening\nset_locale('ja')"
    entry, faults, notes = check({"main.py": code})
    sizes = {each.name: each.pack.stat().st_size for each in entry.extras}
    assert (faults, notes, asked) == ("", "", [])
    assert sizes["pygame-gui"] < 2_500_000 < sizes["pygame-gui-ja"]
    assert not {"pygame-gui-zh", "numpy"} & sizes.keys()


@pytest.mark.parametrize(
    ("code", "faces"),
    [
        ("SysFont('Arial', 20)", "Arimo-regular"),
        ("SysFont('arial', size(1, 2), False, italic=False)", "Arimo-regular"),
        ("NAME = 'ComicSansMS'\nSysFont(NAME, 9, True)", "ComicRelief-regular ComicRelief-bold"),
        ("match_font('nope, Courier New', 0, 1)", "Cousine-regular Cousine-italic"),
        ("SysFont('times', 9, bold=1)", "Tinos-regular Tinos-bold"),
        ("SysFont(None, 20, bold=True)  # not arial, 3 times", ""),
        ("sounds['impact']", ""),
        ("font.render('得分 ' + score, True, 'red')  # 한글", "sc"),
        ("print('得分')  # 得分\nSysFont('SimHei', 9)", "Arimo-regular"),
    ],
)
def test_a_game_calls_only_for_the_faces_that_it_uses(code, faces):
    assert [
        each.name for each in fonts.extras() if each.text and re.search(each.text, code, re.I)
    ] == faces.split()
