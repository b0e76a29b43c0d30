"""Passes: their graphs, tables, charts and report."""
