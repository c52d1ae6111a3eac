import json
import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from typer.testing import CliRunner

from codebreaker.cli import app


def run(*arguments):
    return CliRunner().invoke(app, arguments)


@contextmanager
def terminal(*arguments):
    """Yields the process, and a function that types a line and reads up to some words."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "codebreaker", *arguments]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(command, env=environment, **streams) as process:

        def talk(line, until):
            os.write(ours, line.encode())
            shown = ""
            while until not in shown:
                assert select.select([ours], [], [], 30)[0], shown
                shown += os.read(ours, 4096).decode(errors="replace")
            return shown

        try:
            yield process, talk
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


@pytest.mark.parametrize("row", ["1122=1,0", "1122:1,0", "1122=1;0", "1 1 2 2 = 1 0"])
def test_rows_as_people_type_them(row):
    answer = json.loads(run("solve", "--json", row).stdout)
    assert answer["remaining"] == 256
    assert answer["best"].items() >= {"guess": "1344", "expected": 31.54, "worst": 44}.items()


def test_advice_in_a_pipe_is_plain():
    output = run("solve", "1122=1,0", "1344=0,3").stdout
    assert ["2", "1344", "0", "3"] in [line.split()[:4] for line in output.splitlines()]
    assert "Best guess: " in output
    assert output.isascii()
    assert "\x1b" not in output


def test_no_rows_in_a_pipe_gives_the_opening():
    assert "Best guess: 11234" in run("solve", "--mode", "hard").stdout


def test_a_strategy_as_json_and_as_a_histogram():
    known = {"opening": "1122", "total": 5801, "worst": 5, "distribution": [1, 6, 62, 533, 694]}
    answer = json.loads(run("strategy", "--method", "minimax", "--json").stdout)
    assert answer.items() >= known.items()
    last_line = run("strategy", "--method", "minimax").stdout.splitlines()[-1]
    assert last_line.split() == ["5", "694", "53.5%", "#" * 40]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("solve 1122=0,0 1111=1,0 3333=1,0 --json", 1, "row 2"),
        ("solve 1122=3,1", 1, "row 1"),
        ("solve 1122", 2, "1122=1,0"),
        ("solve 1127=1,0", 2, "from 1 to 6"),
        ("solve 1122=4,1", 2, "4 pegs in all"),
        ("solve --mode easy", 2, "classic, hard"),
        ("solve --mode hard --pegs 3", 2, "not both"),
        ("solve --method luck", 2, "minimax"),
        ("solve --pegs 40 --symbols 9", 2, "262,144"),
        ("strategy --pegs 6 --symbols 8", 2, "32,768"),
    ],
)
def test_errors_name_their_cause(arguments, status, words):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_playing_along_forgives_slips():
    with terminal("solve", "--method", "minimax") as (process, talk):
        talk("", "Pegs for 1122: ")
        assert "Cannot read" in talk("one\n", "Pegs for 1122: ")
        assert "miscounted" in talk("3 1\n", "Pegs for 1122: ")
        talk("0 0\n", "Pegs for 3345: ")
        talk("undo\n", "Pegs for 1122: ")
        talk("1,0\n", "Pegs for 1344: ")
        talk("1356=4,0\n", "the secret is 1356")
        assert process.wait(30) == 0


def test_long_work_shows_a_bar_and_stops_quietly():
    with terminal("strategy", "--mode", "hard", "--method", "entropy") as (process, talk):
        talk("", "Breaking every secret")
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert "Traceback" not in talk("end\n", "end")
