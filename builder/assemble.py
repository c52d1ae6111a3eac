"""The whole site, as bytes by path."""

import hashlib
import json
import re
from pathlib import Path

from builder import CORE, ROOT, WEB, node
from builder.bytecode import IMAGES, compiled_image, sources
from builder.document import (
    LIGHT_PAGE,
    START_PAGES,
    Inline,
    document,
    guide_document,
    language_rules,
    manifest_name,
    tagline,
)
from builder.words import catalogues, translators
from codebreaker.core.registry import is_listed
from codebreaker.core.translator import Translator
from codebreaker.site import ASSETS, PAGE, Files

_WORKER = "service-worker.js"


def assemble() -> Files:
    """In the order in which to publish them: the page, which names the build, comes last."""
    node.install_packages()
    assets, beside_page = node.minify(_scripts_and_styles()) | _code_and_words(), _beside_page()
    sprite = re.sub(r"<!--.*?-->|\n *", "", _read(WEB / "sprite.svg"))
    worker = assets.pop(_WORKER)
    parts = Inline(sprite, assets["style.css"].decode(), assets.pop("early.js").decode())

    digest = hashlib.sha256(document("", parts).encode() + worker)
    for name, content in (assets | beside_page).items():
        digest.update(name.encode() + hashlib.sha256(content).digest())
    build = digest.hexdigest()[:12]

    if is_listed("guide"):
        beside_page["guide.html"] = guide_document(build, sprite).encode()
    folder = f"{ASSETS}{build}/"
    files = {folder + name: content for name, content in assets.items()}
    digests = {  # of the offline copy's files
        name: hashlib.sha256(content).hexdigest()[:16]
        for name, content in files.items()
        if ".debug." not in name
    }
    digests |= dict.fromkeys(beside_page, "")
    files[folder + "digests.json"] = _json(digests)
    files |= beside_page
    # Only link previews and install dialogs show these, so the offline copy does without them.
    files |= {f"pictures/{path.name}": path.read_bytes() for path in sorted(WEB.glob("pictures/*"))}
    # It names no build, and finds new ones by itself: a reload can hang while a worker is replaced.
    files[_WORKER] = worker
    files[PAGE] = document(build, parts).encode()
    return files


def _scripts_and_styles() -> dict[str, str]:
    return {
        "shell.js": 'import "./shell/main.js";',
        "search-worker.js": 'import "./workers/search.js";',
        "early.js": _joined(WEB, "early/*.js"),
        _WORKER: _read(WEB / _WORKER),
        "style.css": _joined(WEB, "styles/*.css") + language_rules(),
        "features.css": _joined(CORE, "features/*/*.css"),
    }


def _code_and_words() -> Files:
    files = {"vendor/micropython.wasm": (node.RUNTIME / "micropython.wasm").read_bytes()}
    for image in IMAGES:
        files[f"{image}.bin"] = compiled_image(sources(image))
        files[f"{image}.debug.bin"] = compiled_image(sources(image), keeps_lines=True)
        for tag in list(translators())[1:]:
            files[f"{image}.{tag}.json"] = _json(catalogues(tag)[image])
    return files


def _joined(folder: Path, pattern: str) -> str:
    return "".join(map(_read, sorted(folder.glob(pattern))))


def _beside_page() -> Files:
    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted(WEB.glob("icons/*"))}
    manifests = {
        manifest_name(tag, start): _manifest(t, start)
        for tag, t in translators().items()
        for start in START_PAGES
    }
    return icons | manifests | {"NOTICES.txt": _notices()}


def _manifest(t: Translator, start: str) -> bytes:
    icons = [
        {"src": f"icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        | {"purpose": "any maskable"}
        for size in (192, 512)
    ]
    return _json(
        {
            "name": "Codebreaker",
            "short_name": "Codebreaker",
            "description": tagline(t),
            "lang": t.language,
            "start_url": start,  # which is also the installed app's identity
            "scope": "./",
            "display": "standalone",
            "background_color": LIGHT_PAGE,
            "theme_color": LIGHT_PAGE,
            "categories": ["games"],
            "icons": icons,
            "shortcuts": [
                {"name": t("Today’s code"), "url": start + "#daily"},
                *[{"name": t("Puzzle of the day"), "url": start + "#puzzle=daily"}]
                * is_listed("puzzle"),
            ],
            "screenshots": [
                {
                    "src": f"pictures/{name}.png",
                    "sizes": sizes,
                    "type": "image/png",
                    "form_factor": form,
                }
                for name, sizes, form in (
                    ("phone", "390x780", "narrow"),
                    ("preview", "1200x630", "wide"),
                )
            ],
        }
    )


def _notices() -> bytes:
    licences = {
        "Codebreaker": ROOT / "LICENSE",
        "MicroPython (micropython.wasm, and within shell.js)": WEB / "micropython.LICENSE",
        "Idiomorph (within shell.js)": node.MODULES / "idiomorph/LICENSE",
    }
    texts = [f"{name}\n{'=' * len(name)}\n\n{_read(path)}" for name, path in licences.items()]
    return "\n\n".join(texts).encode()


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
