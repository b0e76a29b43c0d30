"""Several runs: their graphs, tables, charts and report."""
