"""One page in Chromium, as the browser tests see it."""

import io
import os
import time
from base64 import b64decode

from PIL import Image

# Generous, so that a busy machine is slow and not wrong.
PATIENCE = int(os.environ.get("RECESS_TEST_PATIENCE", 60))
DEFAULTS = {"service_workers": "block", "viewport": {"width": 1100, "height": 760}}
OTHER_SCHEMES = ("blob:", "data:")
HAS_SNAPSHOT = """caches.open(`recess-memory ${new URL("..", location)}`)
    .then(async (cache) => (await cache.keys()).length === 1)"""
# A script that keeps each audio context, and the loudest sample sent to the speakers.
LISTEN = """{
  window.contexts = [];
  window.loudest = 0;
  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...options) {
    const node = create.apply(this, options);
    contexts.push(this);
    queueMicrotask(() => node.addEventListener("audioprocess", ({ outputBuffer }) => {
      loudest = Math.max(loudest, ...outputBuffer.getChannelData(0));
    }));
    return node;
  };
}"""


def image_at(data_url):
    return Image.open(io.BytesIO(b64decode(data_url.partition(",")[2]))).convert("RGB")


class Tab:
    """`page` is Playwright's. `errors` gathers console errors and requests to other sites."""

    def __init__(self, page, site_url):
        self.page, self.site_url = page, site_url
        self.keys = page.keyboard
        self.errors, self.requests = [], []
        self._devtools = None
        self._held = set()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", self._note)

    def _note(self, request):
        self.requests.append(request.url)
        if not request.url.startswith((self.site_url, *OTHER_SCHEMES)):
            self.errors.append(f"asked for {request.url}")

    def open(self, path):
        self.page.goto(self.site_url + path, wait_until="commit")
        return self

    def until(self, expression):
        """Wait for a JavaScript expression to be true."""
        self.page.wait_for_function(expression, polling=25)
        return self

    def settled(self):
        """Wait for the page to stop loading, and return "ready" or "error"."""
        self.until("['ready', 'error'].includes(document.body?.dataset.state)")
        return self.page.evaluate("document.body.dataset.state")

    def ready(self):
        assert self.settled() == "ready", self.alert
        return self

    def until_snapshot(self):
        """Wait until the page has stored Python's memory for the next visit."""
        self.wait_for(lambda _: self.page.evaluate(HAS_SNAPSHOT))
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    @property
    def stage(self):
        """The frame that has the canvas: the sandbox's, or else the page's own."""
        shown = self.page.query_selector("iframe[sandbox]:not([style*=hidden])")
        return shown.content_frame() if shown else self.page.main_frame

    @property
    def alert(self):
        return self.page.inner_text("[role=alert]")

    @property
    def state(self):
        return self.page.evaluate("recess.state()")

    @property
    def stats(self):
        return self.page.evaluate("recess.stats()")

    def wait_for(self, is_so):
        """Wait until `is_so(state)`, and return that state."""
        deadline = time.monotonic() + PATIENCE
        while not is_so(state := self.state):
            assert time.monotonic() < deadline, f"gave up at {state}"
            self.page.wait_for_timeout(20)
        return state

    def phase(self, *phases):
        return self.wait_for(lambda state: state["phase"] in phases)

    def frames(self, count=1, hertz=60):
        """Let some frames pass. With `by_hand=True` they pass only here, and at once."""
        self.stage.evaluate(
            """async ([count, hertz]) => {
                if (window.showFrames) return showFrames(count, hertz);
                while (count--) await new Promise(requestAnimationFrame);
            }""",
            [count, hertz],
        )
        return self

    def press(self, *keys):
        """Press and release real keys, with a frame after each."""
        for key in keys:
            self.keys.press(key)
            self.frames()
        return self

    def hold(self, key, frames):
        self.keys.down(key)
        self.frames(frames)
        self.keys.up(key)
        return self

    def hold_only(self, keys, ticks):
        """Hold these keys and no others for some ticks. It needs `by_hand=True`."""
        for key in self._held - set(keys):
            self.keys.up(key)
        for key in set(keys) - self._held:
            self.keys.down(key)
        self._held = set(keys)
        # A 10 Hz display runs six ticks to a frame, which saves most of the drawing.
        slow_frames, rest = divmod(ticks, 6)
        self.frames(slow_frames, hertz=10)
        return self.frames(rest) if rest else self

    def at(self, x, y):
        """Turn a point of the 800×600 picture into a point of the page."""
        box = self.stage.locator("#canvas").bounding_box()
        return box["x"] + x * box["width"] / 800, box["y"] + y * box["height"] / 600

    def picture(self):
        """Return the canvas's own pixels as a Pillow image."""
        return image_at(self.stage.evaluate("canvas.toDataURL()"))

    def touch(self, kind, *points):
        """Send a real touchStart, touchMove or touchEnd, with the page point of each finger."""
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        return self
