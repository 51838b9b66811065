"""A call for papers, written for the tests."""


def call_page(paper="15 May 2031"):
    return f"""<title>WBOA 2031: Call for Papers</title>
    <h1>WBOA 2031: 4th International Workshop on Barn Owl Acoustics</h1>
    <p>3–5 September 2031, Lisbon, Portugal</p><h2>Call for Papers</h2>
    <p>We invite authors to submit original research papers. Accepted papers appear in the proceedings.</p>
    <h2>Important dates</h2><ul><li>Paper submission deadline: {paper}, 23:59 AoE
    <li>Notification of acceptance: 20 June 2031<li>Camera-ready version: 10 July 2031</ul>"""
