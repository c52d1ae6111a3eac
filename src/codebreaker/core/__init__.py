"""Everything that runs in the browser, so all of it must work on MicroPython as on CPython.

Imports point one way: bridge → view → app → wording → store → game → coach → rules.
"""
