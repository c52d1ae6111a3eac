"""Everything that runs in the browser, so all of it must work on MicroPython as on CPython.

Imports point one way: rules ← game ← words ← coach ← store ← app ← ui ← kinds ← features.
"""
