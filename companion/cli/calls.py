"""Commands that read a call for papers."""

import click

COMMANDS: list[click.Command] = []
