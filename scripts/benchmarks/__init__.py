"""Measures speed and memory, as ratios within one run. Each module has a `report()` that prints them."""
