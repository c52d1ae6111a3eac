"""Runs a script under Node, with JSON in and out."""

import json
import subprocess


def run_script(path, given):
    done = subprocess.run(
        ["node", path], input=json.dumps(given), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr[-1500:]
    return json.loads(done.stdout)
