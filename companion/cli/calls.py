"""Commands that read a call for papers."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.cli.fetching import allow_host_option
from companion.cli.opening import open_library
from companion.cli.output import counted, json_option, print_json, say, warn

if TYPE_CHECKING:
    from companion.methods.cfp.call import Call, Deadline


class _ReadsByDefault(click.Group):
    """`kinmark cfp FILE` is short for `kinmark cfp read FILE`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_named = args and args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if is_named else ["read", *args])


@click.group(cls=_ReadsByDefault)
def cfp() -> None:
    """Read a call for papers: `kinmark cfp FILE`, or an address."""


@cfp.command()
@click.argument("source", default="-")
@click.option("--url", help="The address of a call that is read from a file.")
@click.option("--method", type=click.Choice(["s-hmm", "fixed-hmm"]), help="One HMM's own labelling.")
@click.option("--ics", type=click.Path(dir_okay=False, path_type=Path), help="Write its dates as a calendar.")
@click.option("--track", is_flag=True, help="Save the page and track its deadlines.")
@allow_host_option
@json_option
def read(
    source: str,
    url: str | None,
    method: Any,
    ics: Path | None,
    track: bool,
    allow_hosts: tuple[str, ...],
    as_json: bool,
) -> None:
    """Read a web page, text, mail (.eml) or PDF from a file, an address or standard input."""
    from companion.library import calls, deadlines
    from store.records import Bookmark

    if re.match(r"(?i)https?://", source):
        url, text = url or source, calls.text_at(source, allow_hosts=allow_hosts)
    else:
        text = calls.text_of_file(_content(source))
    with open_library() as library:
        call = calls.extract(library, text=text, url=url, method=method)
        (print_json if as_json else _print_call)(call)
        if (ics or track) and not (call.deadlines or call.start):
            raise click.ClickException("No dates were found, so there is nothing for a calendar.")
        if ics:
            ics.write_bytes(deadlines.calendar_of(call, url))
            warn(f"Wrote {ics}.")
        if track:
            if not (address := url or call.site):
                raise click.ClickException("The call names no site; give its address with --url to track it.")
            deadlines.track(library, Bookmark(url=address, title=_title(call), text=text), call, text)
            warn("Tracked; `kinmark deadlines` shows what is next.")


@cfp.command()
@click.option("--forget", is_flag=True, help="Go back to the shipped model. The corrections stay.")
@json_option
def train(forget: bool, as_json: bool) -> None:
    """Learn from your corrections to tracked calls."""
    from companion.library import calls

    with open_library() as library:
        if forget:
            calls.forget_training(library)
            warn("Calls are read with the shipped model again.")
        elif as_json:
            print_json(calls.train(library))
        else:
            done = calls.train(library)
            say(f"Learnt from {counted(done.pages, 'corrected page')}.")
            say(f"Fields read right: {done.right_after} of {done.fields}, from {done.right_before}.")


def _content(source: str) -> bytes:
    from companion.formats.pdf import LARGEST

    with click.open_file(source, "rb") as file:
        if file.isatty():
            raise click.UsageError("Give a file or an address, or pipe the call in.")
        content: bytes = file.read(LARGEST + 1)
    return content


def _title(call: "Call") -> str:
    edition = call.acronym and f"{call.acronym} {call.year or ''}".strip()
    return ": ".join(filter(None, (edition, call.name)))


def _print_call(call: "Call") -> None:
    if not call.is_cfp:
        say("This does not look like a call for papers." + " It states:" * bool(call.start or call.deadlines))
        if not (call.start or call.deadlines):
            return
    say(_title(call) or "A call for papers", bold=True)
    facts = {
        "When": call.start if call.start == call.end else f"{call.start} to {call.end}",
        "Where": call.location,
        "Site": call.site,
        "Contact": call.contact,
        "Topics": "; ".join(call.topics[:5]) + "; …" * (len(call.topics) > 5),
        "Committee": ", ".join(call.committee[:5]) + ", …" * (len(call.committee) > 5),
    }
    for name, value in facts.items():
        if value:
            say(f"  {name + ':':<11}{value}")
    say("" if call.deadlines else "It states no deadline.")
    for deadline in call.deadlines:
        say(f"  {_deadline_line(deadline)}")


def _deadline_line(deadline: "Deadline") -> str:
    from companion.methods.deadlines.conference import SURE

    when = " ".join(filter(None, (deadline.date, deadline.time, deadline.zone)))
    remarks = (
        deadline.track,
        deadline.round and f"round {deadline.round}",
        deadline.replaces and f"was {deadline.replaces}",
        deadline.other_reading and f"or {deadline.other_reading}",
        deadline.confidence < SURE and f"check this: “{deadline.context[:100]}”",
    )
    what = deadline.label[:60] if deadline.kind == "other" else deadline.kind.replace("_", "-").capitalize()
    noted = "; ".join(remark for remark in remarks if remark)
    return f"{when:<22}  {what}" + f" ({noted})" * bool(noted)


COMMANDS = [cfp]
