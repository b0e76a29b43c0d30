"""Launches, grids and waves as sentences, tables and charts."""

CHARTS = "launches", "grid", "wave"
