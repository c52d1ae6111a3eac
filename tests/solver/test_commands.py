import json
import re
import signal
from decimal import Decimal

import pytest

from codebreaker import Board
from tests.solver.shell import run, terminal
from tests.solver.slow import replayed, seeded_game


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


def test_each_of_many_rows_shows_the_codes_that_it_leaves():
    table = run("solve", "1111=0,0", *["2222=0,0"] * 300, "3333=0,0").stdout.split("\n\n")[1]
    assert [line.split()[-1] for line in table.splitlines()[1:]] == ["625", *["256"] * 300, "81"]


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
        ("solve --mode soft", 2, "classic, hard"),
        ("solve --mode hard --pegs 3", 2, "not both"),
        ("solve --method luck", 2, "minimax"),
        ("solve --pegs 40 --symbols 9", 2, "262,144"),
        ("strategy --pegs 6 --symbols 8", 2, "32,768"),
        ("solve --board 4x6 --symbols 7", 2, "either --board or --pegs/--symbols"),
        ("solve --board big", 2, "4x10-unique"),
        ("solve --board 0x6", 2, "at least one cell"),
        ("solve --board 5x4-unique", 2, "as many symbols as cells"),
        ("solve --mode hard --method optimal", 2, "lookahead"),
        ("strategy --board 6x7-unique --method optimal", 2, "lookahead"),
        ("solve --width 5", 2, "--method lookahead"),
        ("solve --method lookahead --width 0", 2, "1 or more"),
        ("strategy --opening 1177", 2, "from 1 to 6"),
        ("strategy --mode hard --tree .", 2, "is a folder"),
        ("strategy --mode hard --tree no/such/tree.json", 2, "no folder no/such"),
        ("review", 2, "ROW"),
        pytest.param("review" + " 1111=0,0" * 11_000, 2, "up to 30 rows", id="11,000 rows"),
        ("review 1122=0,0 1111=1,0", 1, "row 2"),
        ("review 1122=4,0 1122=4,0", 2, "Row 1 won"),
    ],
)
def test_errors_name_their_cause(arguments, status, words):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@pytest.mark.slow
def test_playing_along_forgives_slips():
    with terminal("solve", "--method", "minimax") as (process, talk):
        talk("", "Pegs for 1122: ")
        assert "Cannot read" in talk("one\n", "Pegs for 1122: ")
        assert "'7' is no symbol" in talk("1177 1 0\n", "Pegs for 1122: ")
        assert "too many" in talk("1344 5 0\n", "Pegs for 1122: ")
        assert "miscounted" in talk("3 1\n", "Pegs for 1122: ")
        assert "1A2B" in talk("HELP\n", "Pegs for 1122: ")
        assert "nothing to take back" in talk("undo\n", "Pegs for 1122: ")
        assert "one black peg" in talk("b\n", "Pegs for 1122: ")
        talk("0 0\n", "Pegs for 3345: ")
        talk("undo\n", "Pegs for 1122: ")
        talk("1,0\n", "Pegs for 1344: ")
        talk("1356=4,0\n", "the secret is 1356")
        assert process.wait(30) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        ("strategy --mode hard --method entropy", "Breaking every secret"),
        ("solve --mode hard --method lookahead 11223=0,1", "Rating every guess"),
        ("review --mode giant 111111=1,0 222222=1,0 123456=0,4", "Pricing every guess"),
    ],
)
def test_long_work_shows_a_bar_and_stops_quietly(arguments, label):
    with terminal(*arguments.split()) as (process, talk):
        talk("", label)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert "Traceback" not in talk("end\n", "end")


def test_bulls_and_cows_by_name():
    answer = json.loads(run("solve", "--board", "4x10-unique", "--json", "0123=0A4B").stdout)
    assert (answer["remaining"], answer["codes"][0]) == (9, "1032")


def test_miscounted_rows_are_named_with_the_pegs_that_would_fit():
    assert run("solve", "1111=0,0", "2222=4,0", "1222=4,0").stderr.splitlines()[1:] == [
        "If one row's pegs were miscounted, it is this:",
        "  row 3 (1222=4,0), where these would fit: 3,0",
    ]
    assert "At least two rows" in run("solve", "1122=3,1", "1123=3,1").stderr


def test_a_tree_is_written_whole(tmp_path):
    options = ["--board", "3x5", "--method", "lookahead", "--width", "2", "--opening", "555"]
    answer = json.loads(run("strategy", *options, "--json", "--tree", f"{tmp_path}/t.json").stdout)
    tree = json.loads((tmp_path / "t.json").read_text())
    assert (tree["guess"], list(replayed(tree, Board(3, 5)))) == ("555", answer["distribution"])


def test_a_review_as_json():
    first, second = json.loads(run("review", "--json", "1122=1,0", "1334=4,0").stdout)["turns"]
    assert (
        first.items() >= {"guess": "1122", "cost": 0.0594, "better": "1123", "exact": True}.items()
    )
    assert (second["cost"], second["better"], second["luck"]) == (
        0,
        "1334",
        round(898 / 256 - 1, 4),
    )


@pytest.mark.parametrize(
    ("name", "seed", "played"),
    [*[("3x5", seed, 6) for seed in range(6)], ("3x5", 6, 2), ("4x7", 1, 6)],
)
@pytest.mark.slow
def test_a_reviews_figures_add_up_as_they_are_shown(name, seed, played):
    game = seeded_game(Board.parse(name), seed)[:played]
    rows = [f"{guess}={solid},{hollow}" for guess, (solid, hollow) in game]
    _, table, story = run("review", "--board", name, *rows).stdout.split("\n\n")
    assert ("~" in table, "estimate" in story) == (name == "4x7",) * 2
    cells = [line.replace("~", "").split() for line in table.splitlines()[1:]]
    costs, luck = (sum(Decimal(line[column]) for line in cells) for column in (4, 5))
    mean, told_costs, told_luck, *ahead = map(Decimal, re.findall(r"\d+\.\d+", story))
    assert (told_costs, told_luck, "bad luck" in story) == (costs, abs(luck), luck < 0)
    assert mean + costs - luck == len(rows) + sum(ahead)
    assert bool(ahead) == (played == 2)


def test_a_review_judges_the_last_guess_allowed_by_whether_it_can_win():
    rows = ["--board", "3x4", "--json", *["111=0,0"] * 9]
    for last, verdict in [("222=0,0", "best"), ("123=0,1", "weak")]:
        turns = json.loads(run("review", *rows, last).stdout)["turns"]
        assert [turn["verdict"] for turn in turns[-2:]] == ["wasted", verdict]
