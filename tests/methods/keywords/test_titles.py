import pytest

from companion.methods.keywords.titles import same_title, without_site_name


@pytest.mark.parametrize(
    ("title", "host", "bare"),
    [
        ("Barn owl - Wikipedia", "en.wikipedia.org", "Barn owl"),
        ("Sorting a list - Stack Overflow", "stackoverflow.com", "Sorting a list"),
        ("Owls return | BBC News", "www.bbc.co.uk", "Owls return"),
        ("Owls return | The Guardian", "www.theguardian.com", "Owls return"),
        ("Owls - a field guide", "birds.example", "Owls - a field guide"),
        ("Owls - common sights", "go.com", "Owls - common sights"),
        ("Barn owl - Wikipedia", "", "Barn owl - Wikipedia"),
    ],
)
def test_only_the_sites_own_name_is_dropped(title, host, bare):
    assert without_site_name(title, host) == bare


@pytest.mark.parametrize(
    ("shown", "saved", "host", "same"),
    [
        ("Barn Owl", "Barn owl - Wikipedia", "en.wikipedia.org", True),
        ("How barn owls hunt in the ...", "How barn owls hunt in the dark", "birds.example", True),
        ("How barn owls hunt in ... - Birds", "How barn owls hunt in the dark", "birds.example", True),
        ("Why do owls turn their heads?", "Why do owls turn their heads? : r/birds", "", True),
        ("How barn ...", "How barn owls hunt", "birds.example", False),
        ("What's new in Python 3.11", "What's new in Python 3.12", "python.org", False),
        ("User guide - Install", "User guide - Upgrade", "tool.example", False),
        ("Barn owl", "Barn owl", "", False),
        ("", "", "birds.example", False),
    ],
)
def test_a_shown_title_is_matched_to_a_saved_one(shown, saved, host, same):
    assert same_title(shown, saved, host) is same
