import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.tags.spellings import near_duplicates


@pytest.mark.parametrize(
    "tags",
    [
        ["howto", "how-to", "how_to", "how to", "how-tos"],
        ["books", "book"],
        ["library", "libraries"],
        ["patch", "patches"],
        ["analysis", "analyses"],
        ["node.js", "nodejs"],
        ["café", "cafe"],
        ["web 2.0", "web2.0"],
        ["머신 러닝", "머신러닝"],
    ],
)
def test_spellings_of_one_tag(tags):
    assert near_duplicates([*tags, "other"]) == [tags]


@pytest.mark.parametrize(
    "tags",
    [
        ["c", "c++", "c#", "cs", "css", "c--"],
        ["f", "f#"],
        [".net", "net"],
        ["http", "https"],
        ["new", "news"],
        ["window", "windows"],
        ["io", "ios"],
        ["cas", "cases"],
        ["les", "less"],
        ["python 3.11", "python 31.1", "python311"],
        ["html4", "html5"],
        ["мой", "мои"],
        ["かき", "かぎ"],
        ["*", "**", "-", "--"],
    ],
)
def test_different_tags_stay_apart(tags):
    assert near_duplicates(tags) == []


@given(st.lists(st.text("abes -é+", min_size=1, max_size=6), unique=True))
def test_no_tag_is_in_two_groups(tags):
    grouped = [tag for group in near_duplicates(tags) for tag in group]
    assert len(grouped) == len(set(grouped))
    assert set(grouped) <= set(tags)
