"""The HTTP side: the guard, the API and the library page."""
