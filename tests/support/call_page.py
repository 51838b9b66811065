"""A call for papers, written for the tests."""

from datetime import UTC, datetime

YEAR = datetime.now(UTC).year + 2
"""Its deadlines are open whenever the tests are run."""


def call_page(paper=f"15 May {YEAR}"):
    return f"""<title>WBOA {YEAR}: Call for Papers</title>
    <h1>WBOA {YEAR}: 4th International Workshop on Barn Owl Acoustics</h1>
    <p>3–5 September {YEAR}, Lisbon, Portugal</p><h2>Call for Papers</h2>
    <p>We invite authors to submit original research papers. Accepted papers appear in the proceedings.</p>
    <h2>Important dates</h2><ul><li>Paper submission deadline: {paper}, 23:59 AoE
    <li>Notification of acceptance: 20 June {YEAR}<li>Camera-ready version: 10 July {YEAR}</ul>"""
