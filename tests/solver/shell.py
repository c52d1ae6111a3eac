"""Three ways to run the command: in this process, in another, and on a terminal."""

import os
import pty
import select
import subprocess
import sys
from contextlib import contextmanager

from typer.testing import CliRunner

from codebreaker.cli import app

COMMAND = [sys.executable, "-m", "codebreaker"]
_ENGLISH = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "C.UTF-8"}


def run(*arguments, given=None, **variables):
    return CliRunner().invoke(
        app, arguments, given, env=_ENGLISH | variables, prog_name="codebreaker"
    )


def environment(**variables):
    return os.environ | _ENGLISH | variables


def run_apart(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    command = [*COMMAND, *arguments]
    return subprocess.run(command, env=environment(**env or {}), encoding="utf-8", **options)


@contextmanager
def terminal(*arguments, **variables):
    """Yields the process, and a function that types a line and reads up to some words."""
    ours, theirs = pty.openpty()
    env = environment(TERM="xterm", NO_COLOR="1", **variables)
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen([*COMMAND, *arguments], env=env, **streams) as process:

        def talk(line, until):
            os.write(ours, line.encode())
            shown = b""
            while until.encode() not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 4096)
            return shown.decode(errors="replace")

        try:
            yield process, talk
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
