"""What needs no runtime: the empty board, the failure messages and `guide.html`."""

from codebreaker.core.app.active import ActiveGame, blank_game
from codebreaker.core.app.loading import PAGE
from codebreaker.core.app.state import State
from codebreaker.core.features.guide.text import guide, in_short
from codebreaker.core.rules.modes import CLASSIC, HARD, Mode
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.core.ui.html import NOTHING, Html, html, render
from codebreaker.core.ui.page import view
from codebreaker.site.catalogues import translators

LIGHT_PAGE, DARK_PAGE = "#f3f0e8", "#12151c"
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
_HEAD = Html(
    '<meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">'
    "<title>Codebreaker</title>"
)


def description(t: Translator) -> str:
    return t("Break the hidden code of shapes: Mastermind, with a daily code and a coach.")


def manifest_name(tag: str) -> str:
    return "manifest.webmanifest" if tag == DEFAULT_LANGUAGE else f"manifest.{tag}.webmanifest"


def document(build: str, sprite: str, core: str) -> str:
    """The page of the build whose files are in `assets/<build>/`.

    The core rides in its head: it arrives while the browser is still asking for the runtime.
    """
    languages, assets = translators(), f"assets/{build}"
    default = languages[DEFAULT_LANGUAGE]
    page = html(
        '<!doctype html>\n<html lang="{language}" data-playing="on"><head>{head}'
        '<meta name="build" content="{build}">'
        '<link rel="preload" as="fetch" href="{assets}/vendor/micropython.wasm" crossorigin>'
        '<link rel="stylesheet" href="{assets}/style.css">'
        '<link rel="preload" as="script" href="{assets}/early.js">'
        '<link rel="modulepreload" href="{assets}/vendor/micropython.js">'
        '<link rel="modulepreload" href="{assets}/shell.js">'
        '<meta name="description" content="{description}">'
        '<meta name="theme-color" content="{light}" media="(prefers-color-scheme: light)">'
        '<meta name="theme-color" content="{dark}" media="(prefers-color-scheme: dark)">'
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">'
        '<link rel="apple-touch-icon" href="icons/icon-180.png">'
        '<link rel="manifest" href="{manifest}">'
        '<script id="core" type="application/json">{core}</script>'
        # Last in the head, since Chromium holds its preloads back once it has seen a policy.
        '<meta http-equiv="Content-Security-Policy" content="{policy}"></head>\n'
        "<body>{sprite}\n<noscript>{unscripted}</noscript>"
        '<div id="failure" class="failure" role="alert" data-testid="notice">{failures}</div>\n'
        '{screen}\n{screens}\n<div class="in-short">{rules}</div>'
        '<div id="live" class="unseen" role="status" aria-live="polite"></div>'
        '<script src="{assets}/early.js"></script>'
        '<script type="module" src="{assets}/shell.js"></script></body></html>\n',
        language=DEFAULT_LANGUAGE,
        head=_HEAD,
        build=build,
        policy=POLICY,
        description=description(default),
        light=LIGHT_PAGE,
        dark=DARK_PAGE,
        assets=assets,
        manifest=manifest_name(DEFAULT_LANGUAGE),
        sprite=Html(sprite),
        unscripted=html(
            '<div class="failure">{texts}</div>', texts=list(map(_unscripted, languages.values()))
        ),
        failures=list(map(_failures, languages.values())),
        screen=_empty_board(default, CLASSIC),
        screens=[
            _template(t, mode, assets) for t in languages.values() for mode in (CLASSIC, HARD)
        ],
        rules=list(map(in_short, languages.values())),
        core=Html(core.replace("<!--", "<\\u0021--").replace("</script", "<\\/script")),
    )
    return render(page)


def guide_document(build: str, sprite: str) -> str:
    """The guide in every language, for a browser that cannot run the game."""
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
                text=guide(t, has_contents=False),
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


def _empty_board(t: Translator, mode: Mode) -> Html:
    """Rendered here, since every screen's regions have the same ids."""
    state = State(t=t, languages={}, active=ActiveGame(game=blank_game(mode)))
    return Html(render(view(state)))


def _template(t: Translator, mode: Mode, assets: str) -> Html:
    is_default = t.language == DEFAULT_LANGUAGE
    return html(
        '<template lang="{tag}" data-slot="{slot}" data-manifest="{manifest}" data-words="{words}">'
        "{screen}</template>",
        tag=t.language,
        slot=mode.key,
        manifest=manifest_name(t.language),
        words="" if is_default else f"{assets}/parts/{PAGE}.{t.language}.json",
        screen=NOTHING if is_default and mode == CLASSIC else _empty_board(t, mode),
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
