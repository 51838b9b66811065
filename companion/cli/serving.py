"""Commands that run the companion and connect a browser to it."""

import gc
import os
import signal
import threading
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion import access, presence, settings
from companion.cli.opening import open_library
from companion.cli.output import progress_bars, say, warn
from companion.errors import KinmarkError

if TYPE_CHECKING:
    from companion.library.core import Library
    from companion.library.extension import Browser
    from companion.library.jobs import Progress

LOADING: dict["Browser", str] = {
    "chromium": (
        "Chrome, Edge, Brave: open chrome://extensions, turn on Developer mode, press Load unpacked "
        "and choose\n    {folder}"
    ),
    "firefox": (
        "Firefox: open about:debugging#/runtime/this-firefox, press Load Temporary Add-on and choose\n"
        "    {manifest}"
    ),
}


@click.command()
@click.option("--no-browser", is_flag=True, help="Do not open the library page.")
@click.option("--home", metavar="FOLDER", help="The library's folder, in place of KINMARK_HOME.")
@click.option("--port", metavar="NUMBER", help="In place of KINMARK_PORT.")
@click.option("--models", metavar="FOLDER", help="The models' folder, in place of KINMARK_MODELS.")
def serve(no_browser: bool, **places: str | None) -> None:
    """Run the companion."""
    os.environ.update({f"KINMARK_{name.upper()}": value for name, value in places.items() if value})
    # Importing makes no garbage, and looking for some would take a tenth of the start.
    gc.disable()
    import logging
    import webbrowser

    from companion.library.core import Library
    from companion.library.extension import default_folder
    from companion.web.server import companion

    gc.freeze()
    gc.enable()
    logging.basicConfig(format="%(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    port = settings.port()
    # The library is not closed: background threads use it until the process ends.
    library = Library(settings.home())
    with companion(library, port) as running:
        say(f"Kinmark is running; Ctrl-C stops it. Your library:\n    {running.sign_in_link()}\n")
        say("Load the extension, once:")
        for browser in LOADING:
            _write_extension(browser, port, default_folder(library.home, browser))
        if library.models.missing():
            library.jobs.start("models", "Getting the language models", lambda job: _get_models(library, job))
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(running.sign_in_link(),), daemon=True).start()
        running.run()


def _get_models(library: "Library", job: "Progress") -> None:
    from companion.library.upkeep import fetch_models

    say("\nGetting the language models. Saving and search work meanwhile.")
    with progress_bars() as add_bar:

        def progress_for(label: str) -> "Progress":
            bar = add_bar(label)

            def report(done: int, total: int | None) -> None:
                bar(done, total)
                job(done, total)

            return report

        problems = fetch_models(library, progress_for)
    if problems:
        warn("\n".join(problems))
        raise KinmarkError(" ".join(problems))
    say("The models are ready.")


@click.command("open")
def open_page() -> None:
    """Open the library page, signed in."""
    link = presence.ask(settings.home(), "sign-in-links", {})
    if link is None:
        raise KinmarkError("The companion is not running; start it with `kinmark serve`.")
    say(link["url"])
    click.launch(link["url"])


@click.command()
def token() -> None:
    """Print the API token."""
    with open_library() as library:
        say(access.api_token(library.home))


@click.command()
@click.option("--browser", type=click.Choice(list(LOADING), case_sensitive=False), default="chromium")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The folder to write it to.")
def extension(browser: "Browser", out: Path | None) -> None:
    """Write the browser extension, ready to load."""
    from companion.library.extension import default_folder

    home = settings.home()
    port = presence.announced_port(home) or settings.port()
    _write_extension(browser, port, out.absolute() if out else default_folder(home, browser))


def _write_extension(browser: "Browser", port: int, folder: Path) -> None:
    from companion.library.extension import write_extension

    write_extension(settings.home(), browser, port, folder)
    say(LOADING[browser].format(folder=folder, manifest=folder / "manifest.json"))


@click.command()
@click.argument("state", type=click.Choice(["on", "off"], case_sensitive=False))
def autostart(state: str) -> None:
    """Start the companion whenever you log in."""
    from companion.library.autostart import switch

    place = switch(state == "on")
    say(f"Kinmark will start when you next log in: {place}" if state == "on" else "Autostart is off.")


COMMANDS = [serve, open_page, token, extension, autostart]
