"""Files to runs: recognised by content, grouped by target, and paired with their IR."""
