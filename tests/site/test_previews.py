"""`build --url`."""

import json
from urllib.parse import urljoin

import pytest

from codebreaker.site import PAGE, SiteError, built_files
from codebreaker.site.previews import PICTURE, at_address

FOLDER = "https://example.org/a&b/"


@pytest.mark.parametrize("address", [FOLDER, FOLDER.rstrip("/"), FOLDER + PAGE])
def test_a_link_unfurls_and_the_app_keeps_its_identity(address):
    files = at_address(built_files(), address)
    assert f'og:image" content="https://example.org/a&amp;b/{PICTURE}"'.encode() in files[PAGE]
    assert list(files) == list(built_files())
    for name in (name for name in files if name.endswith(".webmanifest")):
        manifest = json.loads(files[name])
        assert urljoin("https://example.org", manifest["id"]) == urljoin(
            FOLDER, manifest["start_url"]
        )
        for shot in manifest["screenshots"]:
            width, height = (int.from_bytes(files[shot["src"]][at : at + 4]) for at in (16, 20))
            assert shot["sizes"] == f"{width}x{height}"


@pytest.mark.parametrize(
    "address",
    ["", "example.org", "javascript:x", "https://", "https://a/#b", "http://[", "http://a:b/"],
)
def test_any_other_address_is_refused(address):
    with pytest.raises(SiteError, match="bad address"):
        at_address(built_files(), address)
