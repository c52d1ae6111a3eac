"""`index.html`: the empty board, the guide and the failure messages, which need no runtime."""

from codebreaker.core.app.state import State, blank_game
from codebreaker.core.rules.modes import CLASSIC, MODES, Mode
from codebreaker.core.view.html import NOTHING, Html, html, render
from codebreaker.core.view.page import view
from codebreaker.core.wording.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.site.catalogues import translators
from codebreaker.site.guide import guide

DESCRIPTION = "Break the hidden code of shapes: Mastermind, with a daily code and a coach."
LIGHT_PAGE, DARK_PAGE = "#f3f0e8", "#12151c"
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"


def document(build: str, sprite: str, core: str) -> str:
    """The page of the build whose files are in `assets/<build>/`.

    The core rides in its head: it arrives while the browser is still asking for the runtime.
    """
    languages, assets = translators(), f"assets/{build}"
    page = html(
        '<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="build" content="{build}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">'
        '<title>Codebreaker</title><meta name="description" content="{description}">'
        '<meta name="theme-color" content="{light}" media="(prefers-color-scheme: light)">'
        '<meta name="theme-color" content="{dark}" media="(prefers-color-scheme: dark)">'
        '<link rel="stylesheet" href="{assets}/style.css">'
        '<link rel="preload" as="script" href="{assets}/early.js">'
        '<link rel="preload" as="fetch" href="{assets}/vendor/micropython.wasm" crossorigin>'
        '<link rel="modulepreload" href="{assets}/vendor/micropython.js">'
        '<link rel="modulepreload" href="{assets}/shell.js">'
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">'
        '<link rel="apple-touch-icon" href="icons/icon-180.png">'
        '<link rel="manifest" href="manifest.webmanifest">'
        '<template id="core">{core}</template>'
        # Last in the head, since Chromium holds its preloads back once it has seen a policy.
        '<meta http-equiv="Content-Security-Policy" content="{policy}"></head>\n'
        "<body>{sprite}\n<noscript>{unscripted}</noscript>"
        '<div id="failure" class="failure" role="alert" hidden>{failures}</div>\n'
        "{screen}\n{screens}\n"
        '<div id="live" class="unseen" role="status" aria-live="polite"></div>'
        '<script src="{assets}/early.js"></script>\n{guides}\n'
        '<script type="module" src="{assets}/shell.js"></script></body></html>\n',
        language=DEFAULT_LANGUAGE,
        build=build,
        policy=POLICY,
        description=DESCRIPTION,
        light=LIGHT_PAGE,
        dark=DARK_PAGE,
        assets=assets,
        sprite=Html(sprite),
        unscripted=html(
            '<div class="failure">{texts}</div>', texts=list(map(_unscripted, languages.values()))
        ),
        failures=list(map(_failures, languages.values())),
        screen=_empty_board(languages, DEFAULT_LANGUAGE, CLASSIC),
        screens=[_template(languages, tag, mode) for tag in languages for mode in MODES],
        guides=list(map(guide, languages.values())),
        core=Html(core.replace("&", "&amp;").replace("<", "&lt;")),
    )
    return render(page)


def language_rules() -> str:
    """CSS that leaves one language of the prerendered parts. With no script, all of them show."""
    return "".join(
        f':root[data-scripted]:not([lang="{tag}"]) [data-language="{tag}"]{{display:none}}'
        for tag in translators()
    )


def _empty_board(languages: dict[str, Translator], tag: str, mode: Mode) -> Html:
    """Rendered here, since every screen's regions have the same ids."""
    state = State(languages=languages, browser_language=tag, game=blank_game(mode))
    return Html(render(view(state)))


def _template(languages: dict[str, Translator], tag: str, mode: Mode) -> Html:
    is_shown_already = tag == DEFAULT_LANGUAGE and mode is CLASSIC
    return html(
        '<template lang="{tag}" data-slot="{slot}">{screen}</template>',
        tag=tag,
        slot=mode.name,
        screen=NOTHING if is_shown_already else _empty_board(languages, tag, mode),
    )


def _unscripted(t: Translator) -> Html:
    text = t("Codebreaker needs JavaScript. Turn it on for this page, and reload.")
    return html('<div lang="{tag}"><p>{text}</p></div>', tag=t.language, text=text)


def _failures(t: Translator) -> Html:
    causes = {
        "file": t(
            "Browsers do not run the game from a file. Start it with the command “codebreaker”, "
            "or put this folder on any web server."
        ),
        "wasm": t(
            "The game needs WebAssembly, which this browser lacks or has turned off. Turn it on, "
            "or use an up-to-date browser."
        ),
        "load": t("The game could not be loaded. Check your connection, and reload."),
        "core": t(
            "Something went wrong in the game. Your checked rows are saved: reload to go on."
        ),
    }
    reload = t("Reload")
    return html(
        '<div lang="{tag}" data-language="{tag}">{causes}'
        '<a class="button if-load" href="./">{reload}</a>'
        '<a class="button if-core" href="./">{reload}</a></div>',
        tag=t.language,
        causes=[html('<p class="if-{c}">{text}</p>', c=c, text=text) for c, text in causes.items()],
        reload=reload,
    )
