"""A level goes from one reader's editor to another's game in a link."""

from .reader import choose, click_game, play, see, shows, until


def test_a_level_is_shared_as_a_link_that_plays_it_and_opens_in_the_editor(visit, site):
    page = play(visit("play/"))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    choose(page, "Level editor")
    see(page, "Untitled")
    click_game(page, 40, 40)
    until(page, "seen.unsaved")
    for label in ("Menu", "Share"):
        choose(page, label)
    see(page, "Copied to the clipboard")
    link = page.get_by_label("Link to your level").input_value()
    assert link.startswith(f"{site.url}play/#level=TK1-")
    assert page.evaluate("navigator.clipboard.readText()") == link

    choose(page, "OK")
    until(page, "!seen.words.includes('OK')")
    page.keyboard.press("ControlOrMeta+V")
    choose(page, "Throw them away")
    until(page, "!seen.unsaved")
    page.close()

    friend = visit(link.removeprefix(site.url)[:-9])
    shows(friend, ".tk-note", "cut short")
    see(friend, "High scores")
    friend.goto(link)
    shows(friend, ".tk-note", "Playing Untitled.")
    see(friend, "1P")
    friend.close()
