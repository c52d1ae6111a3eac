"""`codebreaker` and `codebreaker build`."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

import codebreaker
from codebreaker.cli.exits import CommandError
from codebreaker.cli.framework import LAST_PORT
from codebreaker.cli.language import t
from codebreaker.site import SiteError, built_files
from codebreaker.site.folder import write_site
from codebreaker.site.previews import at_address


def play(
    context: typer.Context,
    port: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=0,
            max=LAST_PORT,
            help=t("1296 by default. Saved games belong to one port, so keep to one."),
        ),
    ] = 1296,
    host: Annotated[
        str,
        typer.Option(
            metavar="H",
            help=t("Where to listen: 127.0.0.1 by default. 0.0.0.0 lets your home network in."),
        ),
    ] = "127.0.0.1",
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=t("Do not open a browser."))
    ] = False,
    show_version: Annotated[bool, typer.Option("--version", help=t("Print the version."))] = False,
) -> None:
    if show_version:
        typer.echo(codebreaker.__version__)
        raise typer.Exit
    if context.invoked_subcommand:
        return
    # Imported here, so that the solver's commands do not wait for them.
    import threading
    import webbrowser

    from codebreaker.site.server import SiteServer

    try:
        server = SiteServer(built_files(), host, port)
    except SiteError as error:
        raise CommandError(_in_words(error)) from None
    with server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(t("Codebreaker is at {url} (Ctrl+C stops it)", url=server.url))
        if not no_browser:
            # A browser in the terminal would block until it had the page.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def build(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", readable=False, help=t("Created if it is missing."))
    ],
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help=t("Where it will be published, for link previews.")),
    ] = None,
) -> None:
    try:
        write_site(built_files() if url is None else at_address(built_files(), url), folder)
    except SiteError as error:
        raise CommandError(_in_words(error)) from None
    typer.echo(t("The site is in {path}", path=folder))


def _in_words(error: SiteError) -> str:
    return {
        "not built": t("The site has not been built. Install the package: pip install ."),
        "bad address": t(
            "{address} is not the address of a site. Give one such as https://example.org/game/"
        ),
        "port busy": t(
            "Port {port} is busy. If Codebreaker is already running, open http://{host}:{port}/. "
            "Otherwise free the port, or choose another with --port: saved games belong to "
            "one address, so they will not follow you there."
        ),
        "cannot listen": t("Cannot listen on {host}, port {port}: {reason}."),
        "not ours": t("{path} is not from a build. Move it, or choose another folder."),
        "cannot write": t("Cannot write the site to {path}: {reason}."),
    }[error.cause].format(**error.details)
