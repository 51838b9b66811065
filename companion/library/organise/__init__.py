"""Organise: splitting what is over-full into named groups, and filing what is unfiled."""
