"""Text as the other methods see it."""
