"""The C libraries' sources: from Debian or upstream, and only ever the pinned files."""

import hashlib
import io
import tarfile

import pytest

from recess_web import versions
from recess_web.runtime.compile import apt, origins, sources
from recess_web.support import filesets
from recess_web.support.errors import UnavailableError, WrongHashError
from support.sites import serving

USED = {"LICENSE.txt": b"Free.", "SDL_ttf.c": b"int a;", "SDL_ttf.h": b"extern int a;"}
LISTING = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in USED.items())
RELEASE = "SDL2_ttf-9.1.tar.gz"


def write_archive(file, files):
    with tarfile.open(file, "w:gz") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(f"top/{name}")
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))


def fetched():
    files = filesets.under(sources.libraries()["SDL_ttf"], "")
    return {name: file.read_bytes() for name, file in files.items()}


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """A loopback server's folder, an empty cache, one pinned library, and no apt."""
    pin = versions.Pin("9.1", hashlib.sha256(LISTING.encode()).hexdigest())
    monkeypatch.setattr(versions, "LIBRARIES", {"SDL_ttf": pin})
    monkeypatch.setenv("RECESS_CACHE", str(tmp_path / "cache"))
    with serving(tmp_path) as server, monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setenv("RECESS_SOURCES_URL", server.url)
        yield tmp_path


def debian_has(files, monkeypatch):
    def download(packages, folder):
        if files is None:
            raise UnavailableError("No mirror.")
        write_archive(folder / "libsdl2-ttf_9.1+dfsg.orig.tar.gz", files)

    monkeypatch.setattr(apt, "is_here", lambda: True)
    monkeypatch.setattr(apt, "download", download)


def test_without_apt_upstream_gives_the_pinned_files_and_no_others(upstream):
    write_archive(upstream / RELEASE, USED | {"external/big.c": b"", "../outside.c": b""})
    assert not apt.is_here()
    assert fetched() == USED
    assert not list(upstream.rglob("outside.c"))
    (upstream / RELEASE).unlink()
    assert fetched() == USED


def test_debians_archive_needs_no_download_from_upstream(upstream, monkeypatch):
    debian_has(USED, monkeypatch)
    assert fetched() == USED


@pytest.mark.parametrize("debians", [None, USED | {"SDL_ttf.c": b"int newer;"}])
def test_upstream_stands_in_when_debian_fails_or_has_moved_on(upstream, monkeypatch, debians):
    debian_has(debians, monkeypatch)
    write_archive(upstream / RELEASE, USED)
    assert fetched() == USED


def test_a_bad_archive_is_refused_and_the_next_try_works(upstream):
    with pytest.raises(UnavailableError, match=r"404.*RECESS_SOURCES_URL"):
        fetched()
    (upstream / RELEASE).write_text("<h1>Blocked</h1>")
    with pytest.raises(WrongHashError, match="it has no source"):
        fetched()
    for files in USED | {"SDL_ttf.c": b"int altered;"}, {"SDL_ttf.c": USED["SDL_ttf.c"]}:
        write_archive(upstream / RELEASE, files)
        with pytest.raises(WrongHashError, match="not the SDL_ttf that Recess pins"):
            fetched()
        assert not list(upstream.glob("cache/**/*.c"))
    write_archive(upstream / RELEASE, USED)
    assert fetched() == USED


def test_every_pinned_library_has_an_origin():
    assert origins.LIBRARIES.keys() == {*versions.LIBRARIES, *versions.MODULES}
