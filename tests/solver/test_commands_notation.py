"""Pegs, codes and alphabets as people write them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import CLASSIC, Board, InvalidInputError, parse_rows
from codebreaker.catalogues import translator_for
from codebreaker.notation.pegs import parse_pegs
from codebreaker.notation.rows import Notation
from tests.solver.shell import run

ENGLISH = translator_for("en")
COLOURS = "red,green,blue,yellow,white,black"


@pytest.mark.parametrize(
    "text",
    [
        *("1,2", "1 2", "1;2", "1/2", "1-2", "12", "(1, 2)", "[1,2]", "1A2B", "2B1A", "A1B2"),
        *("1B2W", "2W 1B", "1B2C", "1R2W", "1S2H", "BWW", "WBW", "B W W", "BWW.", "BCC"),
        *("●○○·", "○●○", "⚫️⚪️⚪️", "1● 2○", "1 bull, 2 cows", "1 black 2 white"),
        *("XOO-", "BWW-", "+--", "- + -", "1 black and 2 white pegs", "1 бык и 2 коровы"),
        *("1б2к", "1ч2б", "1А2В", "ЧББ", "1 бык 2 коровы", "1 сплошная, 2 полые"),
    ],
)
def test_one_solid_and_two_hollow(text):
    assert {parse_pegs(ENGLISH, form, 4) for form in (text, text.lower(), text.upper())} == {(1, 2)}


@pytest.mark.parametrize(
    ("text", "pegs"),
    [
        *[(nothing, (0, 0)) for nothing in ("0", "00", "none", "····", "0B")],
        *[(solid, (2, 0)) for solid in ("2A", "BB", "2 bulls", "2B0W", "●●··")],
        *[(hollow, (0, 2)) for hollow in ("2W", "2C", "ww", "0A2B", "2 коровы")],
    ],
)
def test_pegs_of_one_kind_or_none(text, pegs):
    assert parse_pegs(ENGLISH, text, 4) == pegs


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("1122=2B", "'2B' is unclear: as solid and hollow pegs, it could be 2,0 or 0,2"),
        ("1122=--", "could be 0,2 or 0,0"),
        ("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", "--board 3x10"),
        ("11234=1,0 55671=0,2", "--board 5x7"),
        ("0011=1,0", "--alphabet"),
        ("1122=X0", "as pegs"),
        ("--board 4x10 --no-leading-zero --alphabet 1234567890", "must begin with 0"),
        ("--no-leading-zero", "needs ten symbols"),
        ("--method lookahead --width 99999999999999999999", "too large"),
        ("1122=бб", "could be 2,0 or 0,2"),
        ("--board 10x2 1111111111=10", "could be 10,0 or 1,0"),
        *[(f"1122={pegs}", "as pegs") for pegs in ("", "2", "1A2C", "1B2B", "1,2,0", "-1,2", "١٢")],
        ("1122=BBWWW", "4 pegs in all"),
        ("1,12,3=1,0", "unclear whether '12' is one symbol"),
        ("112=1,0", "it takes 4 symbols"),
        ("RGBY=1,0", "--alphabet"),
        ("--board 4x10-unique 1123=1,0", "repeats a symbol"),
        ("--alphabet RGBYOP RGBX=1,0", "'x' is no symbol: they are R, G, B, Y, O, P"),
        ("--alphabet RGBYOP RRGG", "RRGG=1,0"),
        (f"--alphabet {COLOURS} red,bl,red,red=1,0", "'bl' could be any of blue, black"),
        ("--alphabet RGBYO", "6, and not 5"),
        ("--alphabet RGBYOr", "'R' twice"),
        ("--alphabet RGBYO=", "'=' cannot be a symbol"),
    ],
)
def test_what_is_unclear_is_refused_with_the_reason(arguments, words):
    result = run("solve", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("alphabet", "row", "best"),
    [
        ("123456", "11 22 -> 1A0B", "1344"),
        ("123456", "[1, 1, 2, 2] = (1, 0)", "1344"),
        ("RGBYOP", "rrGG=b", "RBYY"),
        ("012345", "0011=10", "0233"),
        ("КЗСЖБЧ", "к-к-з-з=1,0", "КСЖЖ"),
        ("🔴🟢🔵🟡⚪️⚫️", "🔴🔴🟢🟢=1,0", "🔴🔵🟡🟡"),
        (COLOURS, "Red red GREEN green=1,0", "red,blue,yellow,yellow"),
        (COLOURS, "rrgg=1,0", "red,blue,yellow,yellow"),
        ("1 10 100 2 20 200", "1,1,10,10=1,0", "1,100,2,2"),
    ],
)
def test_codes_are_read_and_printed_in_the_alphabet(alphabet, row, best):
    answer = json.loads(run("solve", "--json", "--alphabet", alphabet, row).stdout)
    assert (answer["remaining"], answer["best"]["guess"]) == (256, best)


@pytest.mark.parametrize(
    "text",
    [
        "1122 1 0",
        "1122 1A0B",
        "1122,1,0",
        "1122;1;0;",
        "| 1122 | 1 | 0 |",
        "“1122”=1,0",
        "1 1 2 2 1 0",
        "1122\t10",
        "1122=X---",
        "1122 - 1A0B",
        "1122 — 1 бык",
        "1122 1 - 0",
        "1122 black: 1 white: 0",
        "1122=B=1 W=0",
        "Guess 1 1 2 2 1 0",
    ],
)
def test_a_row_needs_no_sign_before_its_pegs(text):
    assert parse_rows(text) == parse_rows([text]) == [("1122", (1, 0))]


@pytest.mark.parametrize(
    "row",
    [
        *("2468 - 1 Bull, 2 Cows.", "2468 - 1 Bull, 2 Cows!", "2468=1,2.", "2468 (1, 2)!"),
        *("Guess 1: 2468 - 1 Bull, 2 Cows.", "Reply: 2468 - 1 Bull, 2 Cows", "2468 Reply: 1A2B"),
        *("Guess 1: 2468. Reply: 1 Bull, 2 Cows!", "Guess: 2 4 6 8 -> reply: bulls: 1, cows: 2"),
        "Ход 3: 2468 — Ответ: 1 бык, 2 коровы.",
    ],
)
def test_a_row_as_a_sentence_is_read_as_an_argument_and_from_a_pipe(row):
    solve = ["solve", "--json", "--mode", "bulls-and-cows"]
    plain = run(*solve, "2468=1,2").stdout
    assert json.loads(plain)["remaining"] == 216
    assert run(*solve, row).stdout == run(*solve, "-", given=row).stdout == plain


@pytest.mark.parametrize(
    "content",
    [
        b"1122=1,0\n1344=0,2\n",
        b"\n1122=1,0\r\r1344=0,2",
        "1122=1,0\r\n1344=0,2\r\n".encode("utf-8-sig"),
        "1122=1,0\r\n1344=0,2\r\n".encode("utf-16"),
        b'sep=;\nMy game of 27 May\nGuess;Solid;Hollow\n"1122";"1";"0"\n;;\n1344;0;2\n',
        "Игра\n1122 1 0\n1344 0 2".encode("cp1251"),
        "Ход 1122 1 бык\n1344 2 коровы".encode(),
        b"Game 1\nGuess 1: 1122 1 black\nguess #2 1344 (0,2)",
        b"1: 1122 1 0\n2: 1 3 4 4 0 2",
        b"turn,guess,B,W\n1,1122,1,0\n2,1344,0,2",
        b"| # | Guess | Pegs |\n|---|:--|---|\n| 1 | 1122 | B |\n| 2 | 1344 | WW |",
        b"Guess 1: 1122\nReply: 1 bull.\n\nGuess 2: 1344\nReply: 2 cows!",
        b"# notes\n1. 1122 B\n2) 1344 WW\n",
    ],
)
def test_rows_on_standard_input(content):
    assert json.loads(run("solve", "--json", "-", given=content).stdout)["remaining"] == 41


@pytest.mark.parametrize(
    "text",
    [
        "1122=1,0\nand so on",
        "112x=1,0\n1344=0,2",
        "Guess,Solid",
        "1122=1,0\nReply: 0,2",
        "My game\nReply: 1,0\n1344=0,2",
        "1122=1,0 1344=0,2",
        "First 1122 (1,0)\n1344 0 2",
        "Opening 1 1 2 2 one black\n1344 0 2",
        "solid,guess,hollow\n1,1122,0",
        "2 1122 10",
        "→\n1344 0 2",
        pytest.param("so " * 30_000 + "\n1344 0 2", id="a long line"),
        "NaN 1 black\n1344 0 2",
        "Guess 1: 112 1 black\n1344 0 2",
        "NaN,1,0\n1344,0,2",
        "#REF!,1,0\n1344,0,2",
        7,
        [7],
    ],
)
def test_no_line_that_may_be_a_row_is_passed_over(text):
    with pytest.raises(InvalidInputError):
        parse_rows(text)


@pytest.mark.parametrize("first", ["RRG", "RRGGB", "RRG 1 black", "Guess RRGX BW"])
def test_a_mistyped_first_row_is_no_title(first):
    with pytest.raises(InvalidInputError):
        parse_rows([first, "RRGG=1,0"], alphabet="RGBYOP")


def test_a_code_that_spells_a_label_is_a_code():
    assert parse_rows("TURN 1 0", alphabet="TURNED") == [("1234", (1, 0))]
    assert parse_rows("12: 1 0", board="2x4") == [("12", (1, 0))]


@pytest.mark.parametrize(
    ("arguments", "given", "said", "unsaid"),
    [
        ("review --secret 4523 -", "1122 1344 4523", "several rows", "as pegs"),
        ("explain 11__=1,0", "", "only the command solve", "--alphabet"),
        ("review --secret 1234 11__", "", "only the command solve", "--alphabet"),
        ("review --secret 12345 11223 12345", "", "--board 5x6", "--alphabet"),
        ("review 1122 1344", "", "--secret", "quotes"),
        ("solve 1122", "", "in quotes", "--secret"),
        ("solve -", "1122", "Cannot read the row", "quotes"),
    ],
)
def test_advice_suits_the_command(arguments, given, said, unsaid):
    error = run(*arguments.split(), given=given).stderr
    assert (said in error, unsaid in error) == (True, False), error


def test_the_alphabet_is_used_wherever_a_code_is_shown():
    options = ["--board", "3x4", "--alphabet", "ABCD"]
    assert json.loads(run("solve", *options, "--json", "ABC=0,3").stdout)["codes"] == ["BCA", "CAB"]
    turn = json.loads(run("review", *options, "--json", "AAA=0,0").stdout)["turns"][0]
    assert (turn["guess"], turn["better"]) == ("AAA", "AAB")
    assert "row 1 (AAB=0,0)" in run("solve", *options, "AAB=0,0", "AAA=1,0").stderr


@pytest.mark.parametrize("alphabet", [None, "ABCDEFGHIJ", "1,2,3,4,5,6,7,8,9,10"])
def test_every_row_survives_the_round_trip(alphabet):
    board = Board(2, 10)
    notation = Notation(board, ENGLISH, alphabet)
    for index in range(board.size):
        row = (board.code_at(index), (index % 2, 1))
        assert notation.parse_row(notation.row(row)) == row


@pytest.mark.slow
@given(st.text("0127 ,=:-()AbBwc●○·б\n", max_size=12) | st.text(), st.sampled_from(["", "1122="]))
def test_any_text_gives_sound_rows_or_is_refused(text, beginning):
    try:
        rows = parse_rows(beginning + text)
    except InvalidInputError:
        return
    for guess, pegs in rows:
        assert CLASSIC.is_code(guess)
        assert 0 <= min(pegs) <= sum(pegs) <= 4
