"""Plumbing that every layer shares. It knows nothing of GPUs."""
