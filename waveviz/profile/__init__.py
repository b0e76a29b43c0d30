"""Bytes to counter records: raw, indexed and text profiles, and their sums."""
