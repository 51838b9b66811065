import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.formats.layout import layout_text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h2><div>Dates</div></h2><ul><li><p>One<li>Two</ul>", "# Dates\n\n- One\n\n- Two"),
        ("<table><tr><th colspan=2>A<th>B<tr><td>1<br>2<td><td>3</table>", "| A | | B\n| 1 2 | | 3"),
        ("Due <s>May <b>1</b></s>4", "Due ~~May 1~~ 4"),
        ("<s><p>One<p>Two</s>", "~~One~~\n\n~~Two~~"),
        ("a<script>b</script><p hidden>c</p><i style='display: none'>d</i>", "a"),
        ("<nav><a>FERN 2027</a> <a>Call for papers</a></nav>", "FERN 2027"),
        ("<a href='mailto:a@example.org'>Write</a>", "Write <a@example.org>"),
        ("<pre>One\nTwo</pre><p>Three\nFour", "One\nTwo\n\nThree Four"),
        ("<meta charset='shift_jis'><p>締切", "締切"),
    ],
)
def test_layout(html, text):
    assert layout_text(html) == text


def test_a_table_that_lays_out_the_page_keeps_its_lines():
    text = layout_text(f"<table><tr><td><p>{'word ' * 100}<p>Deadline</table>")
    assert text.splitlines()[-1] == "Deadline"


def test_deep_nesting_loses_no_text():
    assert layout_text("<div>" * 3000 + "Deadline") == "Deadline"


TAGS = [
    "<td>",
    "<tr>",
    "</table>",
    "<s>",
    "</s>",
    "<li>",
    "<h1>",
    "</html>",
    "<!--",
    "<a href=mailto:a@b>",
    "<p a>",
]


@given(st.lists(st.sampled_from(TAGS) | st.text(max_size=4)).map("".join))
def test_no_markup_leaves_a_working_mark_behind(html):
    assert "\0" not in layout_text(html)
