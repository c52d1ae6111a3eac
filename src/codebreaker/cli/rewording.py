"""Translates what Typer writes in English. The unforeseen stays English."""

import re

from codebreaker.cli.language import language, t
from codebreaker.core.translator import DEFAULT_LANGUAGE


def reword_help(text: str) -> str:
    words = {
        "Usage:": t("Usage:"),
        "Arguments:": t("Arguments:"),
        "Options:": t("Options:"),
        "Commands:": t("Commands:"),
        "OPTIONS": t("OPTIONS"),
        "COMMAND": t("COMMAND"),
        "ARGS": t("ARGS"),
        "[required]": "[{}]".format(t("required")),
        "Show this message and exit.": t("Show this message and exit."),
    }
    text = re.sub(
        r" <(list\[str\]|path)>", lambda found: " " * len(found[0]), text
    )  # Python's types
    return re.sub("|".join(map(re.escape, words)), lambda found: words[found[0]], text)


def reword_error(message: str) -> str:
    if language() == DEFAULT_LANGUAGE:
        return message
    templates = {
        r"No such option:? '?(?P<name>[^\s']+)": t("There is no option {name}."),
        r"No such command (?P<name>'.*?')": t("There is no command {name}."),
        r"Option '(?P<name>.+)' requires an argument": t("{name} needs a value."),
        r"Option '(?P<name>.+)' does not take": t("{name} takes no value."),
        r"Missing argument '(?P<name>.+?)'": t("The argument {name} is missing."),
        r"Got unexpected extra .* \((?P<text>.*)\)": t("Too many arguments: {text}"),
        r"Invalid value for '--port'": t("--port takes a whole number from 0 to 65535."),
        r"Invalid value for '(?P<name>--pegs|--symbols|--width|--level)'": t(
            "{name} takes a whole number."
        ),
    }
    for pattern, template in templates.items():
        if found := re.match(pattern, message):
            return template.format(**found.groupdict())
    return message
