"""The rules, which know nothing of games, storage or screens.

The project's words, with sample values:

- **code**: a row of symbols, written as digits: `"1123"`.
- **secret**, **guess**: the hidden code, and one tried against it.
- **feedback**: the pegs that a guess gets, solid then hollow: `(1, 2)`.
- **row**: a guess with its feedback: `("1122", (1, 0))`.
- **candidates**: the codes that agree with every row so far.
"""
