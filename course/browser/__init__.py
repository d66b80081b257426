"""The course in a browser: checking, previewing and zips. It runs in the page's worker."""
