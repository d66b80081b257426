"""The order of a battle, the rewards and the report."""

from course.kit import add_tank, expect, fail, task
from game.defence.model import REWARDS, Fate, Record, Report, Rocket, Siege, Turret
from game.geometry import Box
from game.kinds import ARMOUR, BASIC, ENEMY_KINDS, FAST

from .sieges import add_enemy, open_ground


class Battle:
    """A world whose enemies, turrets and rockets only note that their turn has come."""

    def __init__(self, enemies=0, turrets=0, rockets=0, spent=(), firing=False):
        self.world, self.names, self.turns = open_ground(), {}, []
        self.spent, self.firing = spent, firing
        for number in range(enemies):
            self.names[add_enemy(self.world, 8, 8, waypoint=number % 2)] = f"enemy {number}"
        for number in range(turrets):
            self.world.turrets.append(Turret((2 * number, 3), cooldown=number))
            self.names[self.world.turrets[-1]] = f"turret {number}"
        for number in range(rockets):
            self.launch(f"rocket {number}")

    def launch(self, name):
        self.world.rockets.append(Rocket(Box(0, 0, 4, 4), add_enemy(open_ground(), 8, 8), 1))
        self.names[self.world.rockets[-1]] = name

    def note(self, world, thing):
        if world is not self.world or thing not in self.names:
            fail(
                "One of the three functions was given the wrong things.",
                "Give it the world first, and then the one tank, turret or rocket.",
            )
        self.turns.append(self.names[thing])

    # The game's own functions have other names for their parameters, so keywords will not do.
    def move_enemy(self, world, tank, /):
        self.note(world, tank)

    def work_turret(self, world, turret, /):
        self.note(world, turret)
        if self.firing:
            self.launch("new rocket")

    def move_rocket(self, world, rocket, /):
        self.note(world, rocket)
        rocket.alive = self.names[rocket] not in self.spent

    def check(self, code, turns, advice):
        situation = f"A battle of {', '.join(self.names.values())}."
        if self.spent:
            situation += f" These will hit: {', '.join(self.spent)}."
        code.run_battle(self.world, self.move_enemy, self.work_turret, self.move_rocket)
        expect(self.turns, turns, f"{situation} Who gets a turn, in order?", advice)
        expect(
            [self.names[rocket] for rocket in self.world.rockets],
            [name for name in turns if "rocket" in name and name not in self.spent],
            f"{situation} Which rockets are left?",
            "Afterwards, keep only the rockets that are alive, in their old order.",
        )


@task("run_battle")
def test_enemies_then_turrets_then_rockets(code):
    turns = ["enemy 0", "enemy 1", "turret 0", "turret 1", "rocket 0"]
    Battle(2, 2, 1).check(
        code,
        turns,
        "Every enemy, then every turret, then every rocket, each in the order of its list.",
    )


@task("run_battle")
def test_players_and_wrecks_are_not_moved(code):
    battle = Battle(1)
    battle.names[add_tank(battle.world, 0, 24)] = "a player"
    battle.names[add_enemy(battle.world, 8, 8, health=0)] = "a wreck"
    battle.names[add_enemy(battle.world, 8, 8)] = "enemy 1"
    battle.check(
        code, ["enemy 0", "enemy 1"], "Move only the enemies that are alive, and all those."
    )


@task("run_battle")
def test_a_new_rocket_flies_at_once(code):
    advice = "A rocket flies in the tick in which it is launched."
    Battle(turrets=1, firing=True).check(code, ["turret 0", "new rocket"], advice)


@task("run_battle")
def test_a_rocket_whose_target_is_gone_gets_its_turn(code):
    battle = Battle(rockets=1, spent=["rocket 0"])
    battle.world.rockets[0].target.health = 0
    advice = (
        "Every rocket gets its turn, even this one, whose target is gone. `move_rocket` ends it."
    )
    battle.check(code, ["rocket 0"], advice)


@task("run_battle")
def test_spent_rockets_go_without_skipping_the_next(code):
    turns = ["rocket 0", "rocket 1", "rocket 2"]
    advice = (
        "Every rocket gets one turn. Do you remove from the list while you loop over it? That "
        "skips the next rocket."
    )
    Battle(rockets=3, spent=turns[:2]).check(code, turns, advice)


@task("run_battle")
def test_random_battles(code, rng):
    for _ in range(6):
        counts = {name: rng.randint(0, 4) for name in ("enemy", "turret", "rocket")}
        turns = [f"{name} {number}" for name, count in counts.items() for number in range(count)]
        spent = [name for name in turns if "rocket" in name and rng.random() < 0.5]
        Battle(*counts.values(), spent).check(code, turns, "Everything gets one turn, in order.")


def check_pay(code, world, rewards, advice):
    siege, tanks = world.siege, list(world.tanks)
    money, log = siege.money, list(siege.log)
    healths = [(tank.kind, tank.health) for tank in tanks]
    situation = f"Wave {siege.wave}, with {money} money, and these tanks and healths: {healths}."
    code.pay_rewards(world)
    expect(siege.money, money + sum(rewards), f"{situation} How much money is there now?", advice)
    expect(
        sorted(siege.log),
        sorted(log + [Record(siege.wave, Fate.KILLED, reward) for reward in rewards]),
        f"{situation} What is in the log?",
        "Add one Record for each kill, with the wave and that tank's own reward.",
    )
    advice = "Leave the wrecks: later steps still need to see them."
    expect(len(world.tanks), len(tanks), f"{situation} How many tanks are left?", advice)


@task("pay_rewards")
def test_a_kill_pays_its_reward(code):
    world = open_ground()
    world.siege.money, world.siege.wave = 30, 2
    add_enemy(world, 8, 8, ARMOUR, health=0, killer=add_tank(world, 0, 24))
    advice = "Add what REWARDS has for the kind's name to the money that is there."
    check_pay(code, world, [REWARDS["armour"]], advice)


@task("pay_rewards")
def test_the_living_and_the_players_pay_nothing(code):
    world = open_ground()
    add_enemy(world, 8, 8, ARMOUR, health=1)
    add_tank(world, 0, 24, health=0)
    check_pay(code, world, [], "Only enemies that are not alive pay.")


@task("pay_rewards")
def test_every_kill_pays_whoever_made_it(code):
    world = open_ground()
    add_enemy(world, 8, 8, BASIC, health=0)
    add_enemy(world, 28, 8, FAST, health=0)
    advice = "Every wreck pays, even one whose `killer` is None."
    check_pay(code, world, [REWARDS["basic"], REWARDS["fast"]], advice)


@task("pay_rewards")
def test_a_kill_on_the_doorstep_by_another_enemy_pays(code):
    world = open_ground()
    add_enemy(world, 48, 40, waypoint=3, health=0, killer=add_enemy(world, 8, 8))
    advice = "Every wreck pays, wherever it is on its route and whoever destroyed it."
    check_pay(code, world, [REWARDS["basic"]], advice)


@task("pay_rewards")
def test_random_kills(code, rng):
    for _ in range(8):
        world = open_ground()
        world.siege = Siege(rng.randrange(200), wave=rng.randint(1, 9))
        world.siege.log.append(Record(1, Fate.LEAKED, 0))
        for kind in rng.choices(list(ENEMY_KINDS.values()), k=4):
            add_enemy(world, 8, 8, kind, health=rng.randint(0, 1))
        rewards = [REWARDS[tank.kind.name] for tank in world.tanks if tank.health == 0]
        check_pay(code, world, rewards, "Each wreck pays the reward for its kind, once.")


def check_report(code, log, expected, advice):
    siege = Siege(expected.money, expected.lives, wave=3, log=list(log))
    lines = [(record.wave, record.fate.name, record.reward) for record in log]
    situation = (
        f"The report on wave {expected.wave}, with {siege.money} money, {siege.lives} lives, and "
        f"this log of waves, fates and rewards: {lines}."
    )
    expect(code.combat_report(siege, expected.wave), expected, situation, advice)
    expect(
        (siege.log, siege.money, siege.lives),
        (log, expected.money, expected.lives),
        f"{situation} What are the log, money and lives afterwards?",
        "A report only reads. Change nothing.",
    )


@task("combat_report")
def test_kills_leaks_and_earnings(code):
    log = [Record(3, Fate.KILLED, 5), Record(3, Fate.LEAKED, 0), Record(3, Fate.KILLED, 15)]
    advice = (
        "The report counts this wave's kills and leaks, and adds up its rewards. Which field "
        "differs?"
    )
    check_report(code, log, Report(3, 2, 1, 20, 70, 9), advice)


@task("combat_report")
def test_other_waves_are_left_out(code):
    log = [Record(1, Fate.LEAKED, 0), Record(2, Fate.KILLED, 6), Record(3, Fate.KILLED, 8)]
    advice = "Use only the records of the `wave` that was asked for."
    check_report(code, log, Report(2, 1, 0, 6, 70, 9), advice)


@task("combat_report")
def test_an_empty_log(code):
    check_report(code, [], Report(1, 0, 0, 0, 100, 10), "Without records, the counts are 0.")


@task("combat_report")
def test_a_kill_may_be_worth_nothing(code):
    advice = "A record's `fate` says whether it is a kill, whatever its reward."
    check_report(code, [Record(3, Fate.KILLED, 0)] * 2, Report(3, 2, 0, 0, 70, 9), advice)


@task("combat_report")
def test_a_very_late_wave(code):
    advice = (
        "Large numbers follow the same rule as small ones. Do you compare them with `is`? That "
        "fails above 256: use `==`."
    )
    # `int` makes a number that is equal to the other 300, and is not the same object.
    check_report(code, [Record(int("300"), Fate.KILLED, 5)], Report(300, 1, 0, 5, 70, 9), advice)


@task("combat_report")
def test_random_logs(code, rng):
    for _ in range(8):
        wave, leaks = rng.randint(1, 2), rng.randint(0, 3)
        rewards = rng.choices(list(REWARDS.values()), k=rng.randint(0, 4))
        log = [Record(wave, Fate.KILLED, reward) for reward in rewards]
        log += [Record(wave, Fate.LEAKED, 0)] * leaks + [Record(3, Fate.KILLED, 5)]
        rng.shuffle(log)
        log.sort(key=lambda record: record.wave)
        money, lives = rng.randrange(300), rng.randint(1, 10)
        report = Report(wave, len(rewards), leaks, sum(rewards), money, lives)
        check_report(code, log, report, "Count this wave's records. The rest is the siege's.")
