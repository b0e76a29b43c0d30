"""One run: its graphs, tables, charts and report."""
