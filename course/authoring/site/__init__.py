"""Turns the docs, lessons, notebooks and docstrings into the files of the site.

staging                          every file and the menu, from a plain function: start here
hooks, __main__                  hand those to MkDocs, or write them out for Zensical
pages                            the Markdown, made with `lessons`, `notebooks` and `reference`
live, scripts, offline           the editor and the game; what Node builds; the installable app
download                         the course as a zip
"""
