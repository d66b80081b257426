"""Turns the docs, lessons, notebooks and docstrings into the files of the site.

staging                          every file and the menu, from a plain function: start here
hooks, __main__                  hand those to MkDocs, or write them out for Zensical
pages                            the Markdown, made with `lessons`, `notebooks` and `reference`
navigation, line_breaks          the menu; where a long path may break
snippets                         keep the tasks that a lesson prints the same as the source
player                           the part of the site that a shared game needs
live, scripts, offline           the editor and the game; what Node builds; the installable app
download                         the course as a zip
"""
