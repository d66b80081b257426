"""The tools that build the course. No student needs them, and they work only in a checkout.

starters, notebooks   write `lessons/` from the solutions; run and save the notebooks
pictures/, assets/    draw the lessons' pictures; make the game's sprites and sounds
bug_reports           record the replays of the testing project
released              record the files that a release gave
mutation/             test the checkers
app                   the players' download
site/                 the pages of the site
"""
