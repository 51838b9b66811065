"""The local companion: Kinmark's methods, use cases, server and command line."""

__version__ = "0.1.0"
