"""SEED: the owner replaces this."""

import click

COMMANDS: list[click.Command] = []
