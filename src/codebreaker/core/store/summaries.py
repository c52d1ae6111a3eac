"""The stored summary. It is only a cache of the records, so a digest stands in for validation."""

from hashlib import sha256

from codebreaker.core.game.summary import Statistics, Summary
from codebreaker.core.rules.modes import MODES
from codebreaker.core.store.fields import Fields, Format, parse_object, require

_HEAD = '{"digest":"%s",'
_BODY_AT = len(_HEAD % ("0" * 16))


def _keep_best_scores_alone(fields: Fields) -> Fields:
    """Version 1 kept whole games, and a weaker checksum: with none, the records are read again."""
    modes = fields["modes"]
    for mode in MODES:
        modes[mode.key]["best"] = [
            (mode.score(len(game[3]), game[4]), order, game[0], len(game[3]), game[4], game[5])
            for order, game in modes[mode.key]["best"]
        ]
    return {
        "modes": modes,
        "on_time": fields["daily_goes"],
        "late": fields["past_dailies"],
        "played": sum(sum(part["wins"]) + part["losses"] for part in modes.values()),
        "challenges": [],
        "erased_day": "",
        "checksum": 0,
    }


def _count_dailies_again(fields: Fields) -> Fields:
    """Version 2 did not know which dailies had help, which par needs."""
    has_dailies = fields["on_time"] or fields["late"]
    return dict(fields, helped={}, lost_after={}, checksum=0 if has_dailies else fields["checksum"])


SUMMARY = Format(_keep_best_scores_alone, _count_dailies_again)
_MONTHS = ("on_time", "late", "helped", "lost_after")
_PLAIN = _MONTHS + ("challenges", "played", "erased_day", "checksum")
_STATISTICS = ("wins", "losses", "best")


def dump_summary(summary: Summary) -> str:
    fields = {name: getattr(summary, name) for name in _PLAIN}
    fields["modes"] = {
        key: {name: getattr(summary.modes[key], name) for name in _STATISTICS}
        for key in sorted(summary.modes)
    }
    body = SUMMARY.dump(fields)[1:]
    return _HEAD % digest(body) + body


def parse_summary(text: str) -> Summary:
    fields = parse_object(text)
    version = fields.get("version")
    is_newer = type(version) is int and version > SUMMARY.version
    require(is_newer or fields.get("digest") == digest(text[_BODY_AT:]), "digest")
    fields = SUMMARY.upgrade(fields)
    modes = {
        key: Statistics(**{name: part[name] for name in _STATISTICS})
        for key, part in fields["modes"].items()
    }
    return Summary(modes=modes, **{name: fields[name] for name in _PLAIN})


def digest(text: str) -> str:
    return sha256(text.encode()).digest()[:8].hex()
