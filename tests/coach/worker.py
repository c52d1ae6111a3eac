"""The page's worker under Node, for tests that have no browser: `ask(question)` is its answer."""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path


class WorkerError(Exception):
    """The worker threw, which the page would see as an `error` event, or it ended."""


class Worker:
    """The worker's source, or a built script."""

    def __init__(self, script=None):
        self._process = subprocess.Popen(
            [
                "node",
                Path(__file__).with_name("answers.js"),
                *([script.as_uri()] if script else []),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert self._receive() == "ready"

    def ask(self, question):
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return self._receive()

    def close(self):
        self._process.communicate()

    def _receive(self):
        reply = json.loads(self._process.stdout.readline() or '{"error": "The worker ended."}')
        if "error" in reply:
            raise WorkerError(reply["error"])
        return reply["message"]


def ask(question):
    """The answer of one long-lived worker. Each question is put to it only once."""
    return json.loads(_answer(json.dumps(question, sort_keys=True)))


@cache
def _answer(question):
    return json.dumps(_shared_worker().ask(json.loads(question)))


@cache
def _shared_worker():
    worker = Worker()
    atexit.register(worker.close)
    return worker
