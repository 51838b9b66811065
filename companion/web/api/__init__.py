"""Thin blueprints: each validates a request, calls one use case and shapes its answer."""
