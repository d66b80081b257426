"""The game in a browser. This runs in a worker, and the page's side of it is in `web/`."""
