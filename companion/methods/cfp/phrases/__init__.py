"""Marks the phrases that could be a field. Where one might end in several places, each reading is kept."""
