"""The stated limits. Input past one is refused at once."""

from companion.errors import TooLargeError

MEGABYTE = 1024 * 1024
PAGE_BYTES = 10 * MEGABYTE
IMPORT_BYTES = 256 * MEGABYTE
FOLDER_DEPTH = 100


def check_page_size(content: str | bytes) -> None:
    size = len(content)
    # A character takes at most four bytes, so most pages need not be encoded to be measured.
    if isinstance(content, str) and PAGE_BYTES // 4 < size <= PAGE_BYTES:
        size = len(content.encode(errors="replace"))
    if size > PAGE_BYTES:
        raise TooLargeError(f"The page is larger than the limit of {PAGE_BYTES // MEGABYTE} MB.")
