"""`codebreaker` and `codebreaker build`."""

import contextlib
import threading
import webbrowser
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.exits import fail
from codebreaker.site import SiteError
from codebreaker.site.assemble import assemble
from codebreaker.site.folder import write_site
from codebreaker.site.server import SiteServer


def play(
    context: typer.Context,
    port: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=65535, help="Saved games belong to one port, so keep to one."
        ),
    ] = 1296,
    host: Annotated[
        str,
        typer.Option(
            metavar="H", help="The address to listen on. 0.0.0.0 lets your home network in."
        ),
    ] = "127.0.0.1",
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Mastermind for the browser. With no command, serves the game and opens it."""
    if show_version:
        typer.echo(version("codebreaker-game"))
        raise typer.Exit
    if context.invoked_subcommand:
        return
    try:
        server = SiteServer(assemble(), host, port)
    except SiteError as error:
        fail(error)
    with server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Codebreaker is at {server.url} (Ctrl+C stops it)")
        if not no_browser:
            # A browser in the terminal would block until it had the page.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Created if it is missing.")],
) -> None:
    """Write the static site, for any web host and any sub-path."""
    try:
        write_site(assemble(), folder)
    except SiteError as error:
        fail(error)
    typer.echo(f"The site is in {folder}")
