"""The frame of an HTML file that works offline."""

import json

from waveviz.render.safe_text import markup

_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:"
)


def html_document(title: str, data: object, style: str, script: str, library: str = "") -> str:
    """`script` finds the data in #report, and fills `main`."""
    # With no literal "<", nothing in the data can close its script element.
    payload = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{markup(title)} · waveviz</title>
<style>{style}</style>
<main></main>
<script type="application/json" id="report">{payload}</script>
<script>{library}</script>
<script type="module">{script}</script>
</html>
"""
