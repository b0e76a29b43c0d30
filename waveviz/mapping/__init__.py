"""Counters and metadata to counts on blocks, and back."""
