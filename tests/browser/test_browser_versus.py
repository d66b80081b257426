"""Versus on the site, and a tournament's page opened straight from its folder."""

from functools import partial

from course.arena import publishing
from course.arena.crew import crew_of
from course.arena.entrants import entrant_named
from course.arena.journal import Journal, claimed
from course.arena.league import League

from .reader import choose, play, see, until
from .test_browser_reading import audit


def test_a_bot_of_the_ladder_can_be_fought_on_the_site(visit):
    page = play(visit("play/"))
    for label in ("Play", "Versus", "Opponent", "Soldier", "A new arena"):
        choose(page, label)
    see(page, "ROUND 1")
    see(page, "1:57")
    page.close()


def test_a_tournaments_match_is_watched_by_clicking_with_no_server(browser, tmp_path):
    names, league = ["<b>Ann</b>", "Bob"], League(2)
    with claimed(tmp_path), crew_of(1) as crew:
        journal = Journal(tmp_path, [entrant_named("soldier"), entrant_named("rookie")], 1, None)
        league.run(partial(journal.play, crew=crew, advance=lambda: None))
    publishing.write_page(tmp_path, "Cup", league, publishing.table_of(league, names))
    with browser.new_page() as page:
        page.goto((tmp_path / "index.html").as_uri())
        audit(page)
        page.locator(".standings button.won").first.click()
        until(page, "position > 30")
        assert page.inner_text("#gold") == "<b>Ann</b>"
        page.locator("#seek").press("End")
        until(page, "document.getElementById('banner').textContent === '<b>Ann</b> wins'")
        lives = [int(page.inner_text(f"#{side}-lives")) for side in ("gold", "teal")]
        assert tuple(lives) == league.played[0].fight.lives
