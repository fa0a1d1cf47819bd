"""Runs one of the six apps in its page, a frame at a time. `web/js/python/frames.js` drives it."""

# Where the page unpacks a program. pygbag keeps an app's files under `assets/`.
FOLDER = "/app/assets/"
