"""What needs no runtime: the empty board, the failure messages and `guide.html`."""

import hashlib
from base64 import b64encode
from typing import NamedTuple

from builder.words import locales, translators
from codebreaker.core.app.state import State
from codebreaker.core.html import NOTHING, Html, html, render
from codebreaker.core.registry import is_listed
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.core.ui.page import view
from codebreaker.core.words import pegs, phrases

LIGHT_PAGE, DARK_PAGE = "#f3f0e8", "#12151c"
# An installed app starts where it was installed from, since some hosts serve only one of these.
START_PAGES = ("./", "index.html")
_HEAD = Html(
    '<meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">'
    "<title>Codebreaker</title>"
)


class Inline(NamedTuple):
    """What the page holds itself, so that the board is painted and takes a tap with no more."""

    sprite: str
    styles: str
    script: str


def _policy(parts: Inline) -> str:
    styles, script = (
        f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
        for text in (parts.styles, parts.script)
    )
    scripts = f"script-src 'self' 'wasm-unsafe-eval' {script}"
    return f"default-src 'self'; {scripts}; style-src 'self' {styles}; base-uri 'none'"


def tagline(t: Translator) -> str:
    return t("Break the hidden code of shapes: Mastermind, with a daily code and a coach.")


def manifest_name(tag: str, start: str = START_PAGES[0]) -> str:
    language = "" if tag == DEFAULT_LANGUAGE else "." + tag
    return ("" if start == START_PAGES[0] else "index.") + f"manifest{language}.webmanifest"


def document(build: str, parts: Inline) -> str:
    """The page of the build whose files are in `assets/<build>/`."""
    languages, assets = translators(), f"assets/{build}"
    default = languages[DEFAULT_LANGUAGE]
    page = html(
        '<!doctype html>\n<html lang="{language}"><head>{head}'
        '<meta name="build" content="{build}">'
        '<link rel="preload" as="fetch" href="{assets}/vendor/micropython.wasm" crossorigin>'
        '<link rel="preload" as="fetch" href="{assets}/core.bin" crossorigin>'
        '<link rel="preload" as="script" href="{assets}/shell.js">'
        '<meta name="description" content="{description}">'
        '<meta name="theme-color" content="{light}" media="(prefers-color-scheme: light)">'
        '<meta name="theme-color" content="{dark}" media="(prefers-color-scheme: dark)">'
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">'
        '<link rel="apple-touch-icon" href="icons/icon-180.png">'
        '<link rel="manifest" href="{manifest}">'
        '<meta name="core" content="{core}">'
        # Last in the head, since Chromium holds its preloads back once it has seen a policy.
        '<meta http-equiv="Content-Security-Policy" content="{policy}">'
        "<style>{styles}</style></head>\n"
        "<body>{sprite}\n<noscript>{unscripted}</noscript>"
        '<div id="failure" class="failure" role="alert" data-testid="notice">{failures}</div>\n'
        '{screen}\n{screens}\n<div class="in-short">{rules}</div>'
        '<div id="live" class="unseen" role="status" aria-live="polite"></div>'
        "<script>{script}</script>"
        '<script src="{assets}/shell.js"></script></body></html>\n',
        language=DEFAULT_LANGUAGE,
        head=_HEAD,
        build=build,
        policy=_policy(parts),
        styles=Html(parts.styles),
        script=Html(parts.script),
        description=tagline(default),
        light=LIGHT_PAGE,
        dark=DARK_PAGE,
        assets=assets,
        manifest=manifest_name(DEFAULT_LANGUAGE),
        sprite=Html(parts.sprite),
        unscripted=html(
            '<div class="failure">{texts}</div>', texts=list(map(_unscripted, languages.values()))
        ),
        failures=list(map(_failures, languages.values())),
        screen=_first_sight(default),
        screens=[_template(t, assets) for t in languages.values()],
        rules=list(map(_in_short, languages.values())),
        core=locales(),
    )
    return render(page)


def guide_document(build: str, sprite: str) -> str:
    """The guide in every language, for a browser that cannot run the game."""
    from codebreaker.core.features.guide import guide  # It may have been left out.

    page = html(
        '<!doctype html>\n<html lang="{language}" data-panel="guide"><head>{head}'
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">'
        '<link rel="stylesheet" href="assets/{build}/style.css">'
        '<link rel="stylesheet" href="assets/{build}/features.css"></head>'
        '<body class="plain">{sprite}{guides}</body></html>\n',
        language=DEFAULT_LANGUAGE,
        head=_HEAD,
        build=build,
        sprite=Html(sprite),
        guides=[
            html(
                '<section id="{tag}" class="panel guide" lang="{tag}">'
                "<h2>{title}</h2>{text}</section>",
                tag=tag,
                title=t("Guide"),
                text=guide(t, False),
            )
            for tag, t in translators().items()
        ],
    )
    return render(page)


def language_rules() -> str:
    """CSS that leaves one language of the prerendered parts. With no script, all of them show."""
    return "".join(
        f':root[data-scripted]:not([lang="{tag}"]) [data-language="{tag}"]{{display:none}}'
        for tag in translators()
    )


def _first_sight(t: Translator) -> Html:
    """Rendered here, since every screen's regions have the same ids.

    The offline copy never paints it, so the service worker cuts out what lies between the marks.
    """
    state = State(t=t, translators={})
    start, _, rest = render(view(state)).partition(">")
    return Html(f"{start}><!--ahead-->{rest.removesuffix('</div>')}<!--/ahead--></div>")


def _template(t: Translator, assets: str) -> Html:
    is_default = t.language == DEFAULT_LANGUAGE
    return html(
        '<template lang="{tag}" data-manifest="{manifest}" data-words="{words}">'
        "{screen}</template>",
        tag=t.language,
        manifest=manifest_name(t.language),
        words="" if is_default else f"{assets}/core.{t.language}.json",
        screen=NOTHING if is_default else _first_sight(t),
    )


def _in_short(t: Translator) -> Html:
    """What the page itself can say when the game cannot run."""
    solid, hollow = pegs.peg_legend(t, CLASSIC)
    link = html('<a href="guide.html#{tag}">{name}</a>', tag=t.language, name=t("Guide"))
    return html(
        '<section lang="{tag}" data-language="{tag}"><h2>{title}</h2><p>{goal}</p>'
        "<p>● {solid}<br>○ {hollow}</p>{more}</section>",
        tag=t.language,
        title=t("How to play"),
        goal=phrases.goal(t, CLASSIC),
        solid=solid,
        hollow=hollow,
        more=link if is_listed("guide") else NOTHING,
    )


def _unscripted(t: Translator) -> Html:
    text = t("Codebreaker needs JavaScript. Turn it on for this page, and reload.")
    return html('<div lang="{tag}"><p>{text}</p></div>', tag=t.language, text=text)


def _failures(t: Translator) -> Html:
    causes = {
        "slash": t(
            "The game’s files were not found beside this page. Its address must end in a slash, "
            "or in /index.html."
        ),
        "file": t(
            "Browsers do not run the game from a file. Start it with the command “codebreaker”, "
            "or put this folder on any web server."
        ),
        "wasm": t(
            "The game needs WebAssembly, which this browser lacks or has turned off. Turn it on, "
            "or use an up-to-date browser."
        ),
        "slow": t("The game’s files are taking long to load. Wait a little, or reload."),
        "load": t("The game could not be loaded. Check your connection, and reload."),
        "core": t(
            "Something went wrong in the game. Your checked rows are saved: reload to go on."
        ),
    }
    return html(
        '<div lang="{tag}" data-language="{tag}">{causes}'
        '<a class="button" href="">{reload}</a></div>',
        tag=t.language,
        causes=[html('<p class="if-{c}">{text}</p>', c=c, text=text) for c, text in causes.items()],
        reload=t("Reload"),
    )
