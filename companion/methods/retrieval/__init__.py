"""Search and related pages: how pages are counted, matched and ranked."""
