"""Clues: what the rows prove, and why. Start at `finder.py`.

- **fact**: something about the secret: `cell 2:56`, `count 3:0`.
- **premise**: a fact deduced earlier, on which a later deduction builds.
- **argument**: facts, with the rows and premises from which one technique draws them.
- **clue**: an argument that has something new to say, and is short enough to follow.
- **row mask**: a set of rows as an integer: `0b101` is the first and the third.

Cells and rows count from 0, except in text.
"""
