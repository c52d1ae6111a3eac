"""The whole site, as bytes by path."""

import hashlib
import json
import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from codebreaker.site import WEB, SiteError
from codebreaker.site.bundle import core_bundle
from codebreaker.site.document import DESCRIPTION, LIGHT_PAGE, document, language_rules
from codebreaker.site.linker import link

Files = dict[str, bytes]

PAGE = "index.html"
ASSETS = "assets/"


def assemble() -> Files:
    """In the order in which to publish them: the page, which names the build, comes last."""
    if not (WEB / "vendor/micropython.wasm").is_file():
        raise SiteError("The browser runtime is missing. Install the package: pip install .")
    assets, beside_page = _assets(), _beside_page()
    sprite = re.sub(r"<!--.*?-->|\n *", "", _read(WEB / "sprite.svg"))
    core = _json(core_bundle()).decode()
    worker = jsmin(_read(WEB / "service-worker.js"))

    digest = hashlib.sha256((document("", sprite, core) + worker).encode())
    for name, content in (assets | beside_page).items():
        digest.update(name.encode() + hashlib.sha256(content).digest())
    build = digest.hexdigest()[:12]

    files = {f"{ASSETS}{build}/{name}": content for name, content in assets.items()} | beside_page
    files[f"{ASSETS}{build}/files.json"] = _json(list(files))
    files["service-worker.js"] = f"// Build {build}\n{worker}".encode()
    files[PAGE] = document(build, sprite, core).encode()
    return files


def _assets() -> Files:
    styles = "".join(map(_read, sorted(WEB.glob("styles/*.css")))) + language_rules()
    runtime = {"micropython": "./vendor/micropython.js"}
    # Its minified build is a plain script, but a kilobyte smaller than we could make its module.
    idiomorph = {"idiomorph": _read(WEB / "vendor/idiomorph.js") + "\nexport {Idiomorph};"}
    return {
        "shell.js": jsmin(link(_modules("shell") | idiomorph, runtime)).encode(),
        "search-worker.js": jsmin(link(_modules("workers"), {})).encode(),
        "style.css": cssmin(styles).encode(),
        "early.js": jsmin("".join(_modules("early").values())).encode(),
        "vendor/micropython.js": (WEB / "vendor/micropython.js").read_bytes(),
        "vendor/micropython.wasm": (WEB / "vendor/micropython.wasm").read_bytes(),
    }


def _modules(folder: str) -> dict[str, str]:
    return {path.stem: _read(path) for path in sorted(WEB.glob(f"{folder}/*.js"))}


def _beside_page() -> Files:
    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted(WEB.glob("icons/*"))}
    return icons | {"manifest.webmanifest": _manifest(), "NOTICES.txt": _notices()}


def _manifest() -> bytes:
    icons = [
        {"src": f"icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        | {"purpose": "any maskable"}
        for size in (192, 512)
    ]
    return _json(
        {
            "name": "Codebreaker",
            "short_name": "Codebreaker",
            "description": DESCRIPTION,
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
    parts = [f"{name}\n{'=' * len(name)}\n\n{_read(WEB / path)}" for name, path in licences.items()]
    return "\n\n".join(parts).encode()


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
