"""Students get this file, and can read it. So give examples here, and never the rule itself.

`code.blast_damage` is the student's function, and `code.POWER` is that student's constant.
"""

from course.kit import add_tank, expect, scene, task

FIELD = "\n".join(["." * 26] * 26)


@task("blast_damage")
def test_the_centre_takes_the_full_power(code):
    expect(code.blast_damage(0), code.POWER, "blast_damage(0)", "Nothing is taken off here.")


@task("blast_damage")
def test_nothing_is_hurt_far_away(code):
    expect(code.blast_damage(100), 0, "blast_damage(100)", "How far does the blast reach?")


@task("hurt_by_blast")
def test_a_tank_on_the_mine_is_hurt(code):
    world = scene(FIELD)
    tank = add_tank(world, 40, 40)
    tank.health = 10
    code.hurt_by_blast(world, tank.box.centre)
    situation = "The health of a tank that had 10, after a blast right under it"
    expect(tank.health, 10 - code.POWER, situation, "Take the damage from `tank.health`.")
