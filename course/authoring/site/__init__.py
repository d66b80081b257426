"""Turns the docs, lessons, notebooks and docstrings into the pages of the site."""
