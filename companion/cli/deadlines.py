"""`kinmark deadlines`: what is due next."""

from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

import click

from companion import access, settings
from companion.cli.fetching import allow_host_option
from companion.cli.opening import open_library
from companion.cli.output import counted, json_option, print_json, say, warn

if TYPE_CHECKING:
    from companion.methods.deadlines.conference import Conference, Due

TIMELINE_WEEKS = 26


@click.command()
@click.option("--all", "with_passed", is_flag=True, help="Show what has passed too.")
@click.option("--check", is_flag=True, help="Fetch the pages again, and ask about each change.")
@click.option("--ics", is_flag=True, help="Write a calendar file to standard output.")
@click.option("--feed", is_flag=True, help="Print the address for a calendar program to subscribe to.")
@allow_host_option
@json_option
def deadlines(
    with_passed: bool, check: bool, ics: bool, feed: bool, allow_hosts: tuple[str, ...], as_json: bool
) -> None:
    """Show the deadlines of tracked calls for papers."""
    from companion.library.deadlines import calendars, updates, viewing

    with open_library() as library:
        if feed:
            return say(f"http://127.0.0.1:{settings.port()}/calendar/{access.feed_token(library.home)}.ics")
        for tracked in viewing.all_conferences(library) if check else []:
            checked = updates.check_for_changes(library, tracked.id, allow_hosts=allow_hosts)
            for line in checked.problems + [f"{tracked.title}: {c}" for c in checked.conference.changes]:
                warn(line)
            if checked.conference.changes and click.confirm("Accept?", default=True, err=True):
                updates.accept_changes(library, tracked.id)
        conferences = viewing.all_conferences(library)
        if ics:
            return click.echo(calendars.calendar(library, conferences), nl=False)
    if as_json:
        return print_json({"conferences": conferences})
    shown = [conference for conference in conferences if conference.next or with_passed]
    for conference in shown:
        _print_conference(conference, with_passed)
    if shown:
        say("● due from you   ○ notification   ■ the conference", dim=True)
    else:
        say("No deadline is open. Track a call from the extension, or with `kinmark cfp --track ADDRESS`.")
    return None


def _print_conference(conference: "Conference", with_passed: bool) -> None:
    now = datetime.now().astimezone()
    days = " to ".join(dict.fromkeys(filter(None, [conference.start, conference.end])))
    say("  ·  ".join(filter(None, [conference.title, days, conference.location])), bold=True)
    dues = [due for due in conference.deadlines if with_passed or not due.passed]
    width = max((len(due.title) for due in dues), default=0)
    for due in dues:
        say(f"  {due.title:{width}}  {_countdown(due, now):12}  {_when(due)}", dim=due.passed)
    say(f"  {_timeline(conference, now.date())}", dim=True)
    if conference.changes:
        say("  Its page has changed; `kinmark deadlines --check` shows how.")
    say()


def _when(due: "Due") -> str:
    stated = " ".join(filter(None, [due.date, due.time, due.zone]))
    if due.closes and due.time:
        stated += f" ({due.closes.astimezone():%Y-%m-%d %H:%M} here)"
    elif not due.closes and due.kind != "notification":
        stated += " (several zones have this name)" if due.zone else " (zone not stated)"
    doubt = f", or {due.other_reading}" if due.other_reading else ""
    return stated + doubt + ": check the page" * due.doubtful


def _countdown(due: "Due", now: datetime) -> str:
    if due.passed:
        return "passed"
    if due.closes and due.time and (left := due.closes - now) < timedelta(days=2):
        hours = left // timedelta(hours=1)
        return f"in {counted(hours, 'hour') if hours else counted(left // timedelta(minutes=1), 'minute')}"
    days = (date.fromisoformat(due.date) - now.date()).days
    return f"in {counted(days, 'day')}" if days > 0 else "today"


def _timeline(conference: "Conference", today: date) -> str:
    """The coming half year, a character a week. Where marks share a week, what is due wins."""
    weeks = ["─"] * TIMELINE_WEEKS
    notifications = [(due.date, "○") for due in conference.deadlines if due.kind == "notification"]
    dues = [(due.date, "●") for due in conference.deadlines if due.kind != "notification"]
    for day, mark in [*notifications, (conference.start, "■"), *dues]:
        if day and 0 <= (week := (date.fromisoformat(day) - today).days // 7) < TIMELINE_WEEKS:
            weeks[week] = mark
    return f"today ├{''.join(weeks)}┤ {today + timedelta(weeks=TIMELINE_WEEKS)}"


COMMANDS = [deadlines]
