"""The checker, as the sandbox starts it. Each piece of news goes out as JSON.

It imports only the core of Python's library, so that a check downloads nothing more.
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from recess.checks import sounds
from recess.checks.judge import Judge, explain
from recess.checks.verdicts import Requirement, Result, load_rubric
from recess_drawing import tracing
from recess_sandbox import launcher
from recess_sandbox.host import host

CHECKS = Path("/checks")


def main(entry: str, job_text: str) -> str:
    """Check the project, or replay one run of it. `Job`, in `check.js`, describes the job."""
    job = json.loads(job_text)
    launcher.connect()
    # Each run imports the project's files again.
    sys.dont_write_bytecode = False
    CHECKS.mkdir()
    for name, source in json.loads(job["checks"]).items():
        (CHECKS / name).write_bytes(source.encode())
    requirements = {fields["code"]: Requirement(**fields) for fields in job["requirements"]}
    try:
        judge = Judge(load_rubric(requirements, CHECKS), entry, _report)
    except Exception as error:
        return json.dumps({"kind": "BrokenCheck", "message": explain(error), "places": []})
    if job["run"]:
        judge.watch(job["run"])
    else:
        judge.check({each["requirement"]: Result(**each) for each in job["known"]})
    return ""


def _report(news: Result | str) -> None:
    """Give a result, or say what is about to be played."""
    host.report(json.dumps({"playing": news} if isinstance(news, str) else asdict(news)))


tracing.install()
sounds.install()
