"""Each language's words for the page, cut as the code is."""

import json
from functools import cache

from builder import CORE
from builder.bytecode import IMAGES
from codebreaker.catalogues import LOCALES, languages, locale_of, read_messages
from codebreaker.core.protocol import Messages
from codebreaker.core.translator import Translator


@cache
def catalogues(tag: str) -> dict[str, Messages]:
    """By the image whose code says them."""
    later = [*LOCALES.glob(f"{tag}/coach.po"), *sorted(CORE.glob(f"features/*/{tag}.po"))]
    files = [list(LOCALES.glob(f"{tag}/game.po")), later]
    return {image: read_messages(tag, paths) for image, paths in zip(IMAGES, files, strict=True)}


@cache
def translators() -> dict[str, Translator]:
    """With every message of the page."""
    return {
        tag: Translator(tag, locale_of(tag), catalogues(tag)["core"] | catalogues(tag)["features"])
        for tag in languages()
    }


def locales() -> str:
    """The JSON that `bridge.Core` starts from."""
    found = {tag: locale_of(tag) for tag in languages()}
    return json.dumps(found, ensure_ascii=False, separators=(",", ":"))
