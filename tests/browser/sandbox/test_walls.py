"""What a program cannot reach. Every address here is the tests' own server."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.sites import running

TRY = """
import js, time
for source in %r:
    try:
        js.eval(source)
        print("done")
    except Exception:
        print("refused")
time.sleep(0.5)
"""


@pytest.fixture
def listener():
    """A server that notes what is asked of it."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            server.has_heard.set()
            self.send_error(404)

        do_POST = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.has_heard = [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}"
    with running(server):
        yield server


@pytest.mark.parametrize("is_trusted", [False, True])
def test_the_sites_storage_and_page_are_out_of_reach(new_box, is_trusted):
    box = new_box()
    box.page.evaluate("localStorage.setItem('recess:paint-picture', 'mine')")
    address = box.page.url
    sources = [
        "parent.document.body.remove()",
        "parent.localStorage.clear()",
        "indexedDB.deleteDatabase('recess-saves /class/recess/')",
        "caches.keys()",
        "document.cookie",
        "navigator.serviceWorker.getRegistrations()",
        "top.location = 'index.html'",
    ]
    lines = box.run(TRY % [*sources, "localStorage.clear()"], isTrusted=is_trusted)
    assert lines == [*["refused"] * len(sources), "done"]
    assert box.page.evaluate("localStorage.getItem('recess:paint-picture')") == "mine"
    assert box.page.url == address
    box.tab.errors.clear()


def test_only_a_trusted_program_reaches_the_network(new_box, listener):
    box = new_box()
    add = "document.body.append(Object.assign(document.createElement('%s'), {%s}))"
    sources = [
        "fetch('URL/fetch', {mode: 'no-cors'}).catch(() => {})",
        "navigator.sendBeacon('URL/beacon')",
        "new WebSocket('URL/socket'.replace('http', 'ws'))",
        "new Image().src = 'URL/image'",
        "import('URL/module').catch(() => {})",
        "new Worker(URL_.createObjectURL(new Blob([`fetch('URL/worker')`])))",
        "open('URL/window')",
        add % ("iframe", "src: 'URL/frame'"),
        add % ("link", "rel: 'prefetch', href: 'URL/prefetch'"),
        add % ("form", "action: 'URL/form'") + "; document.forms[0].submit()",
    ]
    sources = [each.replace("URL/", f"{listener.url}/").replace("URL_", "URL") for each in sources]
    assert box.run(TRY % [*sources, "new RTCPeerConnection()"], isPublished=True)[-1] == "refused"
    leaving = TRY % [f"location = '{listener.url}/leaving'"]
    assert box.start(leaving + "while True: pass").wait("end")["kind"] == "Crash"
    # This one is asked last, so any of those would have arrived before it.
    box.run(TRY % [sources[0].replace("/fetch", "/trusted")], isTrusted=True)
    assert listener.has_heard.wait(30)
    assert listener.asked == ["/trusted"]
    box.tab.errors.clear()
