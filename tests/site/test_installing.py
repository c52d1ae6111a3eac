"""The package as users get it, away from the checkout."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_from_sdist(scratch):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch / "dist", ROOT)
    return next((scratch / "dist").glob("*.whl"))


def git_url(scratch):
    """A new repository, so that uncommitted changes are tested too."""
    copy = scratch / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *step, cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel_from_sdist, git_url])
def test_both_commands_work_once_installed(source, tmp_path, site_files):
    target = tmp_path / "installed"
    options = ["--no-deps", "--no-build-isolation", "--no-compile", "--target", target]
    run(sys.executable, "-m", "pip", "install", *options, source(tmp_path))
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target), "PATH": ""}}
    where = run(sys.executable, "-c", "import codebreaker; print(codebreaker.__file__)", **away)
    assert where.startswith(str(target))

    command = [sys.executable, target / "bin/codebreaker"]
    run(*command, "build", "site", **away)
    assert {name: (tmp_path / "site" / name).read_bytes() for name in site_files} == site_files
    serve = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **away) as server:
        try:
            with build_opener(ProxyHandler({})).open(server.stdout.readline().split()[3]) as page:
                assert page.read() == site_files["index.html"]
        finally:
            server.send_signal(signal.SIGINT)
