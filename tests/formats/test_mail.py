from email.message import EmailMessage

import pytest

from companion.errors import KinmarkError
from companion.formats.mail import is_mail, mail_text


def mail(body, **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "chairs@example.org", "Appel à communications"
    message["Date"] = "Tue, 1 Dec 2026 09:00:00 +0100"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize("options", [{"cte": "base64"}, {"cte": "quoted-printable", "charset": "latin-1"}])
def test_a_mail_gives_its_subject_body_and_day(options):
    content = mail("Version définitive", **options).as_bytes()
    assert is_mail(content)
    assert mail_text(content).split("\n\n")[:2] == ["# Appel à communications", "Version définitive"]
    assert mail_text(content).endswith("Sent: 2026-12-01")


def test_the_html_form_is_read_for_its_strokes():
    message = mail("May 1 May 4")
    message.add_alternative("<s>May 1</s> May 4", subtype="html")
    assert "~~May 1~~ May 4" in mail_text(message.as_bytes())


def test_an_unknown_charset_and_a_bad_date_lose_no_text():
    content = b"From: a@example.org\nDate: soon\nContent-Type: text/plain; charset=nope\n\nDeadline"
    assert mail_text(content).endswith("Deadline")


def test_a_text_that_opens_with_a_label_is_no_mail():
    assert not is_mail(b"Deadline: 1 March 2027\nDate: 5 July 2027\n\nFrom: us")


@pytest.mark.parametrize(
    "header",
    ["Date: 7 Dec 99999999999 10:00 +0100", "Content-Type: text/html; a*", "Content-Type: " + "(" * 2000],
)
def test_a_damaged_header_gives_the_text_or_a_plain_error(header):
    # Which headers Python's parser survives depends on its version.
    try:
        outcome = mail_text(f"From: a@example.org\n{header}\n\nPapers due 1 May".encode())
    except KinmarkError as error:
        outcome = str(error)
    assert "Papers due 1 May" in outcome or "headers are damaged" in outcome
