"""The whole site, as bytes by path."""

import hashlib
import json
import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from codebreaker.core.translator import Translator
from codebreaker.site import WEB, SiteError
from codebreaker.site.catalogues import translators
from codebreaker.site.document import (
    LIGHT_PAGE,
    description,
    document,
    guide_document,
    language_rules,
    manifest_name,
)
from codebreaker.site.linker import link
from codebreaker.site.parts import page_bundle, parts

Files = dict[str, bytes]

PAGE = "index.html"
ASSETS = "assets/"


def assemble() -> Files:
    """In the order in which to publish them: the page, which names the build, comes last."""
    if not (WEB / "vendor/micropython.wasm").is_file():
        raise SiteError("The browser runtime is missing. Install the package: pip install .")
    assets, beside_page = _assets(), _beside_page()
    sprite = re.sub(r"<!--.*?-->|\n *", "", _read(WEB / "sprite.svg"))
    core = _json(page_bundle()).decode()
    worker = jsmin(_read(WEB / "service-worker.js"))

    digest = hashlib.sha256((document("", sprite, core) + worker).encode())
    for name, content in (assets | beside_page).items():
        digest.update(name.encode() + hashlib.sha256(content).digest())
    build = digest.hexdigest()[:12]

    folder = f"{ASSETS}{build}/"
    files = {folder + name: content for name, content in assets.items()}
    digests = {name: hashlib.sha256(content).hexdigest()[:16] for name, content in files.items()}
    digests |= dict.fromkeys(beside_page, "")
    files[folder + "digests.json"] = _json(digests)
    files[folder + "files.json"] = _json(list(digests))  # for version 1's service worker
    files |= beside_page
    files["guide.html"] = guide_document(build, sprite).encode()
    files["service-worker.js"] = f"// Build {build}\n{worker}".encode()
    files[PAGE] = document(build, sprite, core).encode()
    return files


def _assets() -> Files:
    runtime = {"micropython": "./vendor/micropython.js"}
    # Its minified build is a plain script, but a kilobyte smaller than we could make its module.
    idiomorph = {"idiomorph": _read(WEB / "vendor/idiomorph.js") + "\nexport {Idiomorph};"}
    return {
        "shell.js": jsmin(link(_modules("shell") | idiomorph, runtime)).encode(),
        "search-worker.js": jsmin(link(_modules("workers"), {})).encode(),
        "style.css": cssmin(_styles("styles") + language_rules()).encode(),
        "features.css": cssmin(_styles("styles/later") + _styles("../core/features/*")).encode(),
        "early.js": jsmin("".join(_modules("early").values())).encode(),
        "vendor/micropython.js": (WEB / "vendor/micropython.js").read_bytes(),
        "vendor/micropython.wasm": (WEB / "vendor/micropython.wasm").read_bytes(),
    } | {f"parts/{name}.json": _json(part) for name, part in parts().items()}


def _modules(folder: str) -> dict[str, str]:
    return {path.stem: _read(path) for path in sorted(WEB.glob(f"{folder}/*.js"))}


def _styles(folder: str) -> str:
    return "".join(map(_read, sorted(WEB.glob(f"{folder}/*.css"))))


def _beside_page() -> Files:
    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted(WEB.glob("icons/*"))}
    manifests = {manifest_name(tag): _manifest(t) for tag, t in translators().items()}
    return icons | manifests | {"NOTICES.txt": _notices()}


def _manifest(t: Translator) -> bytes:
    icons = [
        {"src": f"icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        | {"purpose": "any maskable"}
        for size in (192, 512)
    ]
    return _json(
        {
            "name": "Codebreaker",
            "short_name": "Codebreaker",
            "description": description(t),
            "lang": t.language,
            # The app's identity. Where a host does not serve it, the service worker does.
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": LIGHT_PAGE,
            "theme_color": LIGHT_PAGE,
            "categories": ["games"],
            "icons": icons,
        }
    )


def _notices() -> bytes:
    licences = {
        "Codebreaker": "vendor/codebreaker.LICENSE",
        "MicroPython (micropython.js, micropython.wasm)": "micropython.LICENSE",
        "Idiomorph (within shell.js)": "vendor/idiomorph.LICENSE",
    }
    texts = [f"{name}\n{'=' * len(name)}\n\n{_read(WEB / path)}" for name, path in licences.items()]
    return "\n\n".join(texts).encode()


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
