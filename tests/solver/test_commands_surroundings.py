"""The command among locales, encodings, closed streams and full disks."""

import json
import os
import re
import resource
import signal
import subprocess
import sys
import tomllib

import pytest

from builder import ROOT
from codebreaker.site.server import SiteServer
from tests.solver.shell import environment, run, run_apart, terminal

RUSSIAN = {"LANG": "ru_RU.UTF-8"}


@pytest.mark.parametrize(
    ("variables", "is_russian"),
    [
        ({"LANG": "ru_RU.UTF-8"}, True),
        ({"LANG": "ru"}, True),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ru_UA.UTF-8"}, True),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "ru_RU"}, True),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "be:ru:en"}, True),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "en:ru"}, False),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "de_DE.UTF-8"}, False),
        ({"LANGUAGE": "ru", "LC_ALL": "C"}, False),
        ({"LANG": "rue_SK"}, False),
    ],
)
def test_the_locale_picks_the_language(variables, is_russian):
    words = "Осталось 256 кодов" if is_russian else "256 codes left"
    assert words in run("solve", "1122=1,0", **variables).stdout


def english_words(text):
    """Those that are not the names of options, commands or methods."""
    names = "codebreaker|classic|hard|unique|expected|minimax|parts|entropy|first|optimal|lookahead"
    names += "|explain|puzzle|easy|giant"
    rest = re.sub(
        rf"--[\w-]+|bulls-\s*and-\s*cows|no-\s*repeats|\b({names}|solve|review|strategy|build)\b",
        "",
        text,
    )
    return re.findall(r"\b[A-Z]?[a-z]{3,}", rest)


@pytest.mark.parametrize(
    "arguments",
    [
        *("solve 1122=1,0 1344=0,2", "review --board 3x4 111=0,0 111=0,0", "strategy --board 3x4"),
        *("solve 1122=0,0 1111=1,0", "solve 1122=2B", "solve 1127=1,0", "solve --board 9x9"),
        *("solve --mode hard --method optimal", "strategy --board 6x8", "solve --width 2"),
        *("--what", "что", "solve --mode", "solve --json=1", "review", "build 1 2"),
        *("solve --pegs два", "--port 70000"),
    ],
)
def test_results_and_errors_are_russian_throughout(arguments):
    result = run(*arguments.split(), **RUSSIAN)
    assert re.search("[а-я]{4}", result.output)
    assert english_words(result.output) == []


@pytest.mark.slow
@pytest.mark.parametrize("command", [[], ["review"], ["strategy"]])
def test_help_is_russian_throughout(command):
    shown = run_apart(*command, "--help", env=RUSSIAN).stdout
    assert shown.startswith("Использование: codebreaker")
    assert english_words(shown) == []


WRONG_USAGE = {
    "--port x": "--port takes a whole number from 0 to 65535.",
    "--port 70000": "--port takes a whole number from 0 to 65535.",
    "--mumble": "There is no option '--mumble'.",
    "what": "There is no command 'what'.",
    "build": "The argument DIR is missing.",
    "build a b": "Too many arguments: 'b'.",
    "solve --jsno": "There is no option '--jsno'. Did you mean --json?",
    "solve --mode": "--mode needs a value.",
    "solve --json=1": "--json takes no value.",
    "solve --pegs two": "--pegs takes a whole number.",
    "puzzle --level 1.5": "--level takes a whole number.",
}


@pytest.mark.parametrize(("arguments", "cause"), WRONG_USAGE.items())
def test_wrong_usage_is_one_plain_line(arguments, cause):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    line = rf"Error: {re.escape(cause)} For help, run: codebreaker( \w+)? --help\n"
    assert re.fullmatch(line, result.stderr)


@pytest.mark.parametrize(
    ("command", "usage"), [("build", "DIR"), ("solve", "[ROW]..."), ("", "[COMMAND [ARGS]...]")]
)
def test_the_usage_line(command, usage):
    words = run(*command.split(), "--help").stdout.splitlines()[0].split()
    assert words == f"Usage: codebreaker {command} [OPTIONS] {usage}".split()


@pytest.mark.slow
def test_the_oldest_declared_dependencies_give_the_same_output(tmp_path):
    """The environment of the tests has the newest."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = [one.partition(",")[0].replace(">=", "==") for one in declared["dependencies"]]
    install = ["install", "--quiet", "--no-compile", "--no-deps", "--target", tmp_path, *oldest]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    commands = [*WRONG_USAGE, "--help", "build --help", "solve --help", "solve 1122=1,0"]
    commands += ["review --board 3x4 112=1,0", "explain 1122=0,0", "puzzle --seed 7"]
    commands += ["strategy --board 3x4 --method optimal"]
    cases = [(one.split(), {"LANG": name}) for one in commands for name in ("en", "ru")]
    program = """
import json, sys, typer
from tests.solver.shell import run

results = [run(*arguments, **variables) for arguments, variables in json.load(sys.stdin)]
json.dump([typer.__file__, [(one.exit_code, one.output) for one in results]], sys.stdout)
"""

    def outcome(**variables):
        options = {
            "cwd": ROOT,
            "input": json.dumps(cases).encode(),
            "env": environment(**variables),
        }
        return json.loads(subprocess.check_output([sys.executable, "-c", program], **options))

    (place, old), (_, new) = outcome(PYTHONPATH=str(tmp_path)), outcome()
    assert place.startswith(str(tmp_path))
    assert old == new
    assert {status for status, _ in new} == {0, 2}


def test_the_sites_errors_are_russian(tmp_path):
    with SiteServer({}, "127.0.0.1", 0) as taken:
        port = str(taken.server_address[1])
        assert f"Порт {port} занят" in run("--port", port, "--no-browser", **RUSSIAN).stderr
    (tmp_path / "index.html").write_text("mine")
    assert "создан не сборкой" in run("build", str(tmp_path), **RUSSIAN).stderr
    assert "Не удалось записать сайт" in run("build", f"{tmp_path}/index.html", **RUSSIAN).stderr


@pytest.mark.slow
def test_playing_along_in_russian():
    with terminal("solve", "--method", "minimax", **RUSSIAN) as (process, talk):
        talk("", "Фишки для 1122: ")
        talk("1 бык\n", "Фишки для 1344: ")
        talk("назад\n", "Фишки для 1122: ")
        talk("4б0к\n", "загадан код 1122")
        assert process.wait(60) == 0


@pytest.mark.parametrize("arguments", ["solve 112=1,0", "review 112=1,0", "strategy"])
def test_json_is_the_same_in_any_locale(arguments):
    arguments = [*arguments.split(), "--board", "3x4", "--json"]
    assert run(*arguments, **RUSSIAN).stdout == run(*arguments).stdout != ""


@pytest.mark.slow
def test_a_folder_that_the_output_cannot_spell_is_no_failure(tmp_path):
    done = run_apart("build", tmp_path / "сайт", env=RUSSIAN | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("The site is in ")
    assert (tmp_path / "сайт/index.html").is_file()


@pytest.mark.slow
def test_closed_input_gets_the_opening():
    done = run_apart("solve", preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Best guess: 1123" in done.stdout


@pytest.mark.slow
def test_closed_output_is_reported():
    done = run_apart("solve", preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr.count("\n")) == (74, 1)


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@pytest.mark.slow
@pytest.mark.parametrize("arguments", ["solve", "solve --json", "--help"])
def test_a_full_disk_is_one_line(arguments, tmp_path):
    with (tmp_path / "output").open("w") as file:
        done = run_apart(*arguments.split(), stdout=file, preexec_fn=fill_the_disk)
    assert (done.returncode, done.stderr) == (
        74,
        "Error: Input or output failed: File too large.\n",
    )


@pytest.mark.slow
def test_a_tree_on_a_full_disk_keeps_its_figures(tmp_path):
    arguments = ["strategy", "--board", "3x4", "--tree", tmp_path / "tree.json"]
    done = run_apart(*arguments, preexec_fn=fill_the_disk)
    assert (done.returncode, done.stderr.count("\n")) == (74, 1)
    assert "Guesses: 208 in all" in done.stdout


@pytest.mark.slow
def test_a_reader_that_has_gone_is_no_error_to_report():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        done = run_apart("solve", stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.slow
def test_playing_and_building_import_no_solver(tmp_path):
    program = """
import sys
from codebreaker.cli import app
from codebreaker.site.server import SiteServer

SiteServer.serve_forever = lambda server: None
for arguments in (["--port", "0", "--no-browser"], ["build", sys.argv[1]]):
    app(arguments, standalone_mode=False)
print([name for name in sys.modules if name.startswith(("numpy", "codebreaker.solver"))])
"""
    command = [sys.executable, "-c", program, tmp_path]
    served, built, imported = subprocess.check_output(command, env=environment()).splitlines()
    assert (served[:17], built[:14], imported) == (b"Codebreaker is at", b"The site is in", b"[]")
