"""Measures quality on labelled data. Each module has a `report(data)` that prints its tables."""
