"""Marks the phrases that could be a field. Where a phrase might end in several places, each reading is kept."""
