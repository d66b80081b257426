from course.kit import task

from .races import CLEAR, must_beat


@task("beats_sandbag")
def test_it_reaches_the_base(code, rng):
    advice = "Sandbag never moves, so one hit on its base wins. Where does your tank get stuck?"
    must_beat(code, rng, "sandbag", advice)


@task("beats_rookie")
def test_it_beats_rookie(code, rng):
    advice = "Watch the seconds before that moment. Could your tank have fired first?"
    must_beat(code, rng, "rookie", advice)


@task("beats_soldier")
def test_it_beats_soldier(code, rng):
    advice = "Watch the seconds before that moment. Could your tank have stepped aside?"
    must_beat(code, rng, "soldier", advice)


@task("beats_veteran")
def test_it_beats_veteran(code, rng):
    advice = "Watch the seconds before that moment. Was your tank going to the right place?"
    must_beat(code, rng, "veteran", advice)


@task("beats_champion")
def test_it_beats_champion_clearly(code, rng):
    advice = "Read the words over champion's tank. What makes it stop shooting?"
    must_beat(code, rng, "champion", advice, CLEAR)
