"""Turns what was read from calls for papers into conferences with deadlines to keep."""
