import pytest

from tests.support.library_page import LibraryPage


@pytest.fixture
def page(plain_browser, kinmark):
    """A browser that is signed in to the library page. Save what the test needs, then call `page.open`."""
    page = LibraryPage(plain_browser, kinmark)
    page.store({"kinmark-token": kinmark.token})
    return page
