"""Reads a saved mail (.eml)."""

import re
from email import message_from_bytes, policy
from email.message import EmailMessage, Message

from companion.errors import KinmarkError
from companion.formats.layout import layout_text
from companion.methods.cfp.language.labels import SENT

_HEADER = rb"(?im)^(?:received|mime-version|message-id|return-path|content-type|from):"


def is_mail(content: bytes) -> bool:
    head = re.split(rb"\r?\n\r?\n", content[:65536], maxsplit=1)[0]
    return bool(re.match(rb"From |[\w-]+:", head) and re.search(_HEADER, head))


def mail_text(content: bytes) -> str:
    """The subject, the body with its layout, and the day of sending, which may be all that gives a year."""
    try:
        return _text(message_from_bytes(content, policy=policy.default))
    except (IndexError, OverflowError, RecursionError, ValueError):
        # Python's parser notes most faults of a header, and raises these for the rest.
        raise KinmarkError("The mail's headers are damaged; paste its text into a file instead.") from None


def _text(message: EmailMessage) -> str:
    text = ""
    # Only the HTML form shows which dates are struck out.
    if body := message.get_body(("html", "plain")):
        try:
            text = body.get_content(errors="replace") if body.get_content_charset() else _as_utf8(body)
        except (LookupError, ValueError):
            text = _as_utf8(body)
        if body.get_content_subtype() == "html":
            text = layout_text(text)
    sent = getattr(message["date"], "datetime", None)
    return f"# {message['subject'] or ''}\n\n{text}" + (f"\n\n{SENT}: {sent:%Y-%m-%d}" if sent else "")


def _as_utf8(part: Message) -> str:
    payload = part.get_payload(decode=True)
    return payload.decode(errors="replace") if isinstance(payload, bytes) else ""
