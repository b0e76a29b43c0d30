"""Control-flow graphs: what to show, where it goes, and how it is drawn."""
