import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from typer.testing import CliRunner

from codebreaker.cli import app
from codebreaker.site import SiteError
from codebreaker.site.folder import write_site
from codebreaker.site.server import SiteServer


@pytest.mark.slow
def test_the_command_serves_only_the_site_and_stops_cleanly(site_files):
    command = [sys.executable, "-m", "codebreaker", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            address = urlsplit(process.stdout.readline().split()[3])
            assert address.hostname == "127.0.0.1"

            def get(path):
                connection = HTTPConnection(address.netloc)
                connection.request("GET", path)
                response = connection.getresponse()
                return response.status, response.getheader("Content-Type"), response.read()

            assert get("/?x=1") == (200, "text/html; charset=utf-8", site_files["index.html"])
            types = {name.rpartition(".")[2]: get("/" + name)[1] for name in site_files}
            assert (types["wasm"], types["js"][:15]) == ("application/wasm", "text/javascript")
            for path in ("/pyproject.toml", "/../pyproject.toml", "/%2e%2e/LICENSE", "/assets/"):
                assert get(path)[0] == 404
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30), process.returncode) == (("", ""), 0)


def test_a_busy_port_is_an_error_and_never_another_port(site_files):
    with SiteServer({}, "127.0.0.1", 0) as taken:
        port = taken.server_address[1]
        result = CliRunner().invoke(app, ["--port", str(port), "--no-browser"])
    assert result.exit_code == 2
    assert f"Port {port} is busy" in result.stderr


def test_a_rebuild_keeps_the_last_builds_assets_and_removes_only_its_own(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/mine.txt").write_text("mine")
    for build in ("one", "two", "three"):
        write_site(
            {f"assets/{build}/a.js": b"", "index.html": f"assets/{build}/".encode()}, tmp_path
        )
    names = sorted(path.name for path in (tmp_path / "assets").iterdir())
    assert names == ["mine.txt", "three", "two"]
    assert (tmp_path / "index.html").read_text() == "assets/three/"


def test_a_page_being_read_is_never_rewritten_under_its_reader(tmp_path):
    write_site({"index.html": b"old page"}, tmp_path)
    with (tmp_path / "index.html").open("rb", buffering=0) as reader:
        write_site({"index.html": b"new"}, tmp_path)
        assert reader.read() == b"old page"


def test_a_build_overwrites_nobody_elses_file(tmp_path, site_files):
    (tmp_path / "index.html").write_text("mine")
    result = CliRunner().invoke(app, ["build", str(tmp_path)])
    assert (result.exit_code, "not from a build" in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(SiteError, match="cannot write"):
        write_site({"a": b""}, tmp_path / "index.html")


def test_the_site_carries_its_notices(site_files):
    notices = site_files["NOTICES.txt"].decode()
    assert all(name in notices for name in ("Damien P. George", "Idiomorph", "Zero-Clause BSD"))
