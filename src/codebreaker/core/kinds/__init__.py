"""The kinds of game that are always there. Every other one belongs to a feature."""

from codebreaker.core.app.feature import Feature
from codebreaker.core.kinds.daily import Daily
from codebreaker.core.kinds.free_play import FreePlay

FEATURE = Feature(kinds=(FreePlay(), Daily()))
