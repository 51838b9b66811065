"""What comes of fetching a page."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.errors import KinmarkError
from companion.formats.page import PageContent
from store.links import Link
from store.records import LinkState


@dataclass(frozen=True)
class FetchedPage:
    url: str
    """Where the redirects ended."""
    html: str
    """Empty for a PDF or plain text."""
    content: PageContent


class FetchError(KinmarkError):
    def __init__(self, message: str, state: LinkState | None) -> None:
        super().__init__(message)
        self.state = state
        """What it shows of the link: "ok" for one that works but cannot be read, None for one not tried."""


class UnknownHostError(FetchError):
    """Either the site is gone or this computer is offline; one look-up cannot tell which."""

    def __init__(self, host: str, *, certain: bool) -> None:
        super().__init__(f"The site {host} cannot be found.", "down")
        self.host = host
        self.certain = certain
        """The name is a public one, and the answer was that it does not exist."""


class BusyError(FetchError):
    def __init__(self, host: str) -> None:
        super().__init__(f"{host} asks for a pause; try again later.", "down")


class Visit(NamedTuple):
    link: Link
    content: PageContent
    error: FetchError | None = None
    conclusive: bool = True
    """False where the fault may be this computer's or the site asked to wait: then nothing is marked."""
