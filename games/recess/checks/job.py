"""The checker, as the sandbox starts it. Each piece of news goes out as JSON.

It imports only the core of Python's library, so that a check downloads nothing more.
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from recess.checks import sounds
from recess.checks.judge import Judge, explain
from recess.checks.rubric import load_rubric
from recess.checks.sentences import add_sentences
from recess.checks.survey import survey
from recess.checks.verdicts import Check, Requirement, Result, Rubric
from recess_drawing import tracing
from recess_sandbox import launcher
from recess_sandbox.host import host

CHECKS = Path("/checks")


def main(entry: str, job_text: str) -> str:
    """Check the project, or replay one run of it. `check.js` writes the job."""
    job = json.loads(job_text)
    launcher.connect()
    # Each run imports the project's files again.
    sys.dont_write_bytecode = False
    CHECKS.mkdir()
    for name, source in json.loads(job.get("checks", "{}")).items():
        (CHECKS / name).write_bytes(source.encode())
    if job.get("survey"):
        return _survey(entry)
    requirements = {fields["code"]: Requirement(**fields) for fields in job["requirements"]}
    try:
        rubric = add_sentences(load_rubric(requirements, CHECKS), job["sentences"])
    except Exception as error:
        return _failure("BrokenCheck", explain(error))
    judge = Judge(rubric, entry, _report)
    if job["run"]:
        judge.watch(job["run"])
    else:
        judge.check({each["requirement"]: Result(**each) for each in job["known"]})
    return ""


def _survey(entry: str) -> str:
    """Report what an answer has. It is played as a check is, so that it cannot hang."""
    found: dict[str, Any] = {}
    news: list[Result | str] = []
    check = Check("", lambda game: survey(game, found), False, (), "the survey")
    rubric = Rubric({"": Requirement("", None, "")}, [check], frozenset(), frozenset())
    Judge(rubric, entry, news.append).check({})
    if isinstance(result := news[-1], Result) and result.blocked_by:
        return _failure("NotStarted", result.message)
    host.report(json.dumps(found))
    return ""


def _failure(kind: str, message: str) -> str:
    return json.dumps({"kind": kind, "message": message, "places": []})


def _report(news: Result | str) -> None:
    """Give a result, or say what is about to be played."""
    host.report(json.dumps({"playing": news} if isinstance(news, str) else asdict(news)))


tracing.install()
sounds.install()
