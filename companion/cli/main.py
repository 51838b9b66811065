"""The `kinmark` command."""

import io
import re
import sys
from pathlib import Path
from typing import Any

import click

from companion import __version__, settings
from companion.cli import (
    bookmarks,
    calls,
    care,
    deadlines,
    fetching,
    keywords,
    organise,
    search,
    serving,
    tagging,
    transfer,
)
from companion.cli.output import plain

GROUPS = (serving, bookmarks, search, tagging, keywords, organise, calls, deadlines, transfer, fetching, care)


class _Kinmark(click.Group):
    """Ends a failure that the user can mend with one plain sentence."""

    def invoke(self, ctx: click.Context) -> Any:
        for word in ctx.args:
            # Python hands over bytes that it cannot decode as surrogates. A file may well be named so.
            if re.search("[\ud800-\udfff]", word) and not Path(word).exists():
                raise click.ClickException(f"{word!a} is not text in this terminal's encoding.")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except Exception as error:
            from companion.library.failures import describe

            if message := describe(error):
                raise click.ClickException(plain(message)) from None
            raise


@click.group(cls=_Kinmark, commands=[command for group in GROUPS for command in group.COMMANDS])
@click.version_option(__version__)
def kinmark() -> None:
    """Bookmarks that come back when you need them. Begin with `kinmark serve`."""
    settings.use_one_core_for_arithmetic()
    # Redirected output is UTF-8 on every system, Windows included.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf8", errors="replace")
