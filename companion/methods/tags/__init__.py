"""What tags say about pages: WSET and its baseline, a tag's senses, and suggestions."""
