"""Counts to answers."""
