"""The interactive viewer: its data, and the browser code that the app and reports share."""
