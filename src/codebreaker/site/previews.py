"""What needs the site's own address: a link's preview, and the installed app's id."""

import json
from html import escape
from urllib.parse import urlsplit

from codebreaker.site import PAGE, Files, SiteError

PICTURE = "pictures/preview.png"


def at_address(files: Files, address: str) -> Files:
    """Raises SiteError if it is not the address of a folder on the web."""
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or parts.query or parts.fragment or parts.username or len(address.split()) > 1:
        raise SiteError("bad address", address=address)
    path = parts.path.removesuffix(PAGE).rstrip("/") + "/"
    folder = f"{parts.scheme}://{parts.netloc}{path}"
    changed = {
        name: _with_id(text, path) for name, text in files.items() if name.endswith(".webmanifest")
    }
    line = json.loads(files["manifest.webmanifest"])["description"]
    tags = {
        "type": "website",
        "title": "Codebreaker",
        "description": line,
        "url": folder,
        "image": folder + PICTURE,
    }
    head = "".join(
        f'<meta property="og:{name}" content="{escape(text)}">' for name, text in tags.items()
    )
    head += '<meta name="twitter:card" content="summary_large_image">'
    return (
        files | changed | {PAGE: files[PAGE].replace(b"</title>", b"</title>" + head.encode(), 1)}
    )


def _with_id(text: bytes, path: str) -> bytes:
    """An app with no id is known by its start page. An id is read from the host's root."""
    manifest = json.loads(text)
    manifest["id"] = path + manifest["start_url"].removeprefix("./")
    return json.dumps(manifest, ensure_ascii=False).encode()
