"""Serves a site on this machine as GitHub Pages would, and rebuilds it when a source changes."""

import gzip
import hashlib
import mimetypes
import os
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from recess.kit import assets
from recess_web import build
from recess_web.apps.projects import find
from recess_web.site.pages import templates
from recess_web.support import cache, paths
from recess_web.support.console import say
from recess_web.support.errors import BuildError

# Python's own table, and not the system's: Windows may call a script plain text.
TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".html": "text/html; charset=utf-8",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
}
COMPRESSED_ALREADY = (".pack", ".apk", ".png", ".webp", ".zip")


class Server(ThreadingHTTPServer):
    """Serves one folder under `prefix`, on the loopback address only."""

    request_queue_size = 64
    # On Windows this would let a busy port be taken without a word.
    allow_reuse_address = os.name != "nt"
    cache_control = "no-cache"

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def read(self, path: str) -> bytes:
        """Return a file of the site."""
        file = (self.folder / path).resolve()
        if not file.is_relative_to(self.folder.resolve()):
            raise FileNotFoundError(path)
        return file.read_bytes()

    def sent(self, path: str, size: int) -> None:
        """Take note of a reply. The benchmark counts them."""


class Handler(BaseHTTPRequestHandler):
    """Answers one connection."""

    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        """Answer, and think nothing of a browser that leaves."""
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        """Send a file."""
        address = urlsplit(self.path)
        path = unquote(address.path).removeprefix(self.server.prefix)
        path += "index.html" if address.path.endswith("/") else ""
        try:
            if not address.path.startswith(self.server.prefix):
                raise FileNotFoundError(path)
            self.send_file(path, self.server.read(path))
        except BuildError as error:
            page = templates.get_template("failed.html").render(message=str(error))
            self.reply(HTTPStatus.INTERNAL_SERVER_ERROR, page.encode(), Content_Type=TYPES[".html"])
        except (OSError, ValueError):
            if not path.startswith("/") and (self.server.folder / path / "index.html").is_file():
                moved = address._replace(path=f"{address.path}/").geturl()
                self.reply(HTTPStatus.FOUND, Location=moved)
            else:
                self.reply(
                    HTTPStatus.NOT_FOUND, b"There is no such file.", Content_Type="text/plain"
                )

    do_HEAD = do_GET  # noqa: N815

    def send_file(self, path: str, body: bytes) -> None:
        """Send a file's bytes, unless the browser has them."""
        suffix = Path(path).suffix
        headers = {
            "Content_Type": TYPES.get(suffix, "application/octet-stream"),
            "Cache_Control": self.server.cache_control,
            "ETag": f'"{hashlib.sha1(body).hexdigest()}"',
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.reply(HTTPStatus.NOT_MODIFIED, **headers)
        if "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in COMPRESSED_ALREADY:
            body, headers["Content_Encoding"] = _gzip(body), "gzip"
        self.server.sent(path, len(body))
        return self.reply(HTTPStatus.OK, body, **headers)

    def reply(self, status: HTTPStatus, body: bytes = b"", /, **headers: str) -> None:
        """Send a whole reply."""
        self.send_response(status)
        for name, value in {**headers, "Content_Length": str(len(body))}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the build's messages."""


class LiveServer(Server):
    """Rebuilds before it sends a page, if any source has changed."""

    def __init__(self, plan: build.Plan, port: int) -> None:
        super().__init__(plan.out, port)
        self._plan = plan
        self._built_from: object = None
        self._building = threading.Lock()

    def refresh(self) -> None:
        """Build if the site is stale."""
        with self._building:
            sources = _sources(self._plan), (self.folder / "index.html").exists()
            if sources != self._built_from:
                self._plan = self._plan._replace(runtime=build.build(self._plan))
                self._built_from = sources[0], True

    def read(self, path: str) -> bytes:
        """Return a file of a fresh site."""
        if path.endswith(".html"):
            try:
                self.refresh()
            except BuildError as error:
                say(str(error))
                raise
        flag = b"self.IS_LOCAL = true;\n" if path == "sw.js" else b""
        return flag + super().read(path)


def run(plan: build.Plan, port: int) -> None:
    """Serve until interrupted. The port is taken first, so that a busy one costs no build."""
    try:
        server = LiveServer(plan, port)
    except (OSError, OverflowError) as error:
        raise BuildError(
            f"Cannot serve on port {port}: it is in use or not allowed ({error}). "
            "Choose another with --port, or let --port 0 find a free one."
        ) from None
    with server:
        server.refresh()
        print(f"Recess is at {server.url} (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _sources(plan: build.Plan) -> dict[Path, tuple[int, int]]:
    """Take the time and size of every file that goes into the site."""
    ours = (paths.APPS, paths.DRAWING, assets.FOLDER, paths.WEB, paths.MANUAL)
    files = [paths.PROJECT / "index.html", *(f for each in ours for f in cache.files_in(each))]
    files += find.sources(plan.added, plan.classes)
    stats = {file: file.stat() for file in files if file.exists()}
    return {file: (stat.st_mtime_ns, stat.st_size) for file, stat in stats.items()}


@lru_cache(maxsize=512)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, 6)
