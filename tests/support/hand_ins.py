"""Hand-ins as students and platforms make them, and the marking page as a teacher uses it."""

import csv
import io
import json
import zipfile

from recess_web.assignments.folder import assignments


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def work(version, author="", assignment="shooter"):
    """Return the files of a starter, an answer or the bugs, as the studio would save them."""
    found = next(each for each in assignments() if each.name == assignment)
    details = {"title": found.title, "author": author, "assignment": assignment}
    manifest = "".join(f"{key} = {json.dumps(value)}\n" for key, value in details.items())
    return found.files(version) | {"recess.toml": manifest.encode()}


class Marking:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        tab.open("marking.html").ready()

    def open(self, files):
        """Pick some files, by name, and wait until all are checked."""
        return self.pick(files).idle()

    def pick(self, files):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open")
        kind = "application/octet-stream"
        chooser.value.set_files(
            [{"name": name, "mimeType": kind, "buffer": data} for name, data in files.items()]
        )
        return self

    def idle(self):
        self.page.wait_for_function("document.body.dataset.busy === 'false'", timeout=600_000)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def shows(self, name):
        """Wait until a student's code is on show."""
        self.page.wait_for_function(
            "(n) => document.getElementById(`row-${review.dataset.shown}`)?.textContent === n",
            arg=name,
        )
        return self

    def mark(self, code, word):
        group = self.page.get_by_role("group", name=code, exact=True)
        group.get_by_role("button", name=word).click()
        return self

    def row(self, name):
        return self.page.locator("tr", has=self.page.get_by_role("button", name=name, exact=True))

    @property
    def rows(self):
        """Each student's results by requirement, or else the words that stand in their place."""
        return self.page.evaluate(
            """Object.fromEntries([...document.querySelectorAll("tbody tr")].map((row) => {
                const cells = [...row.querySelectorAll("[data-requirement]")];
                const marks = cells.map(({ dataset }) => [dataset.requirement, dataset.result]);
                const shown = marks.length ? Object.fromEntries(marks) : row.cells[1].textContent;
                return [row.cells[0].textContent, shown];
            }))"""
        )

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path().read_bytes()

    def csv(self):
        data = self.download("Export CSV")
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
