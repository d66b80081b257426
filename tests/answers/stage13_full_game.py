"""Other answers to stage 13. This file is read, never imported: see test_answer_bank.py."""


@wrong("next_scene", says="losing the last level is no victory")
def asks_about_the_last_level_first(scene, signal, situation):
    if scene is Scene.TALLY and signal is Signal.DONE:
        if situation.last_level:
            return Scene.VICTORY
        return Scene.GAME_OVER if situation.lost else Scene.INTRO
    return TRANSITIONS.get((scene, signal), scene)


@wrong("next_scene", says="means nothing to this scene")
def forks_on_the_scene_whatever_the_signal(scene, signal, situation):
    if (scene, signal) in TRANSITIONS:
        return TRANSITIONS[scene, signal]
    if scene is Scene.TALLY:
        if situation.lost:
            return Scene.GAME_OVER
        return Scene.VICTORY if situation.last_level else Scene.INTRO
    if scene in (Scene.GAME_OVER, Scene.VICTORY, Scene.PAUSED):
        return Scene.NAME_ENTRY if situation.high_score else Scene.TITLE
    if scene is Scene.NAME_ENTRY:
        return Scene.NAME_ENTRY if situation.high_score else Scene.SCORES
    return scene


@wrong("next_scene", says="Your answer goes by `high_score`")
def writes_or_as_in_english(scene, signal, situation):
    if scene is Scene.TALLY and signal is Signal.DONE:
        if situation.lost:
            return Scene.GAME_OVER
        return Scene.VICTORY if situation.last_level else Scene.INTRO
    ended = (scene == Scene.GAME_OVER or Scene.VICTORY) and signal is Signal.DONE
    gave_up = scene is Scene.PAUSED and signal is Signal.QUIT
    if ended or gave_up:
        return Scene.NAME_ENTRY if situation.high_score else Scene.TITLE
    if scene is Scene.NAME_ENTRY and signal is Signal.DONE:
        return Scene.NAME_ENTRY if situation.high_score else Scene.SCORES
    return TRANSITIONS.get((scene, signal), scene)


@wrong("next_scene", says="Your answer goes by `high_score`")
def writes_or_without_brackets(scene, signal, situation):
    if scene is Scene.TALLY and signal is Signal.DONE:
        if situation.lost:
            return Scene.GAME_OVER
        return Scene.VICTORY if situation.last_level else Scene.INTRO
    ended = scene == Scene.GAME_OVER or Scene.VICTORY and signal is Signal.DONE
    gave_up = scene is Scene.PAUSED and signal is Signal.QUIT
    if ended or gave_up:
        return Scene.NAME_ENTRY if situation.high_score else Scene.TITLE
    if scene is Scene.NAME_ENTRY and signal is Signal.DONE:
        return Scene.NAME_ENTRY if situation.high_score else Scene.SCORES
    return TRANSITIONS.get((scene, signal), scene)


@right("next_scene")
def matches_on_the_pair(scene, signal, situation):
    match scene.name, signal.name:
        case "TALLY", "DONE" if situation.lost:
            return Scene.GAME_OVER
        case "TALLY", "DONE":
            return Scene.VICTORY if situation.last_level else Scene.INTRO
        case ("GAME_OVER" | "VICTORY" | "NAME_ENTRY", "DONE") | ("PAUSED", "QUIT"):
            if situation.high_score:
                return Scene.NAME_ENTRY
            return Scene.SCORES if scene is Scene.NAME_ENTRY else Scene.TITLE
    return TRANSITIONS[scene, signal] if (scene, signal) in TRANSITIONS else scene


@wrong("stun_partner", says="A new bullet is still inside the tank that fired it")
def stuns_the_shooter_too(world, bullet):
    for player in world.players:
        if player.tank and overlaps(bullet.box, player.tank.box):
            bullet.alive = False
            player.tank.stun = STUN_TICKS
            world.announce(Event.SHIELD_HIT, player.tank.box)


@wrong("stun_partner", says="keeps its old `stun`")
def starts_the_stun_again(world, bullet):
    for player in world.players:
        tank = player.tank
        if bullet.owner.player not in (None, player) and tank and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0:
                tank.stun = STUN_TICKS


@wrong("stun_partner", says="Only another player's tank is stunned")
def stuns_enemies(world, bullet):
    shooter = bullet.owner.player
    if shooter is None or not bullet.alive:
        return
    for tank in world.tanks:
        if tank.player is not shooter and tank.alive and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0 and tank.stun == 0:
                tank.stun = STUN_TICKS


@wrong("stun_partner", says="There may be only one player")
def takes_two_players_for_granted(world, bullet):
    shooter = bullet.owner.player
    if shooter is None or not bullet.alive:
        return
    for player in [world.players[1 - shooter.number]]:
        tank = player.tank
        if player is not shooter and tank and tank.alive and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0 and tank.stun == 0:
                tank.stun = STUN_TICKS


@wrong("stun_partner", says="A bullet still stuns after the tank that fired it")
def finds_the_partner_among_the_tanks(world, bullet):
    shooter = bullet.owner.player
    if shooter is None or not bullet.alive:
        return
    for player in world.players:
        tank = player.tank and world.tanks[player.number]
        if player is not shooter and tank and tank.alive and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0 and tank.stun == 0:
                tank.stun = STUN_TICKS


@wrong("stun_partner", says="A bullet still stuns after the tank that fired it")
def needs_a_living_shooter(world, bullet):
    shooter = bullet.owner.player
    if shooter is None or not bullet.owner.alive or not bullet.alive:
        return
    for player in world.players:
        tank = player.tank
        if player is not shooter and tank and tank.alive and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0 and tank.stun == 0:
                tank.stun = STUN_TICKS


@wrong("stun_partner", says="A bullet still stuns after the tank that fired it")
def needs_the_shooter_on_the_field(world, bullet):
    shooter = bullet.owner.player
    if shooter is None or shooter.tank is None or not bullet.alive:
        return
    for player in world.players:
        tank = player.tank
        if player is not shooter and tank and tank.alive and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0 and tank.stun == 0:
                tank.stun = STUN_TICKS


@right("stun_partner")
def looks_among_the_tanks_nearby(world, bullet):
    if bullet.alive and not bullet.owner.is_enemy:
        for tank in world.tanks_near(bullet.box):
            if tank.is_enemy or not tank.alive or tank.player is bullet.owner.player:
                continue
            if overlaps(tank.box, bullet.box):
                if not (tank.shield or tank.stun):
                    tank.stun += STUN_TICKS
                world.announce(Event.SHIELD_HIT, tank.box)
                bullet.alive = False
                break


@right("stun_partner")
def looks_among_near_tanks(world, bullet):
    shooter = bullet.owner.player
    if shooter is None or not bullet.alive:
        return
    for tank in world.tanks_near(bullet.box):
        if tank.player not in (None, shooter) and tank.alive and overlaps(bullet.box, tank.box):
            bullet.alive = False
            world.announce(Event.SHIELD_HIT, tank.box)
            if tank.shield == 0 and tank.stun == 0:
                tank.stun = STUN_TICKS


@wrong("settle_tally", says="nobody to beat")
def pays_whoever_has_the_most(world):
    most = max(sum(player.kills.values()) for player in world.players)
    tallies = []
    for player in world.players:
        kills = sum(player.kills.values())
        points = {name: player.kills[name] * kind.points for name, kind in ENEMY_KINDS.items()}
        tallies.append(Tally(points, kills, BONUS if kills == most else 0))
    return tallies


@wrong("settle_tally", says="also those worth 0")
def leaves_out_kinds_with_no_kills(world):
    return [
        Tally({name: n * ENEMY_KINDS[name].points for name, n in player.kills.items()}, 0, 0)
        for player in world.players
    ]


@wrong("settle_tally", says="knows about the extra life")
def adds_to_the_score_by_hand(world):
    tallies = []
    for player in world.players:
        kills = player.kills.total()
        bonus = BONUS * any(kills > other.kills.total() for other in world.players)
        player.score += bonus
        points = {name: player.kills[name] * kind.points for name, kind in ENEMY_KINDS.items()}
        tallies.append(Tally(points, kills, bonus))
    return tallies


@wrong("settle_tally", says="even for a player with no lives left")
def pays_only_a_player_with_lives(world):
    totals = [sum(player.kills.values()) for player in world.players]
    tallies = []
    for player, kills in zip(world.players, totals, strict=True):
        points = {name: player.kills[name] * kind.points for name, kind in ENEMY_KINDS.items()}
        bonus = BONUS if kills > min(totals) and player.lives > 0 else 0
        add_points(world, player, bonus)
        tallies.append(Tally(points, kills, bonus))
    return tallies


@right("settle_tally")
def names_the_winner_first(world):
    winner = None
    if len(world.players) == 2:
        one, two = world.players
        if one.kills.total() != two.kills.total():
            winner = one if one.kills.total() > two.kills.total() else two
            add_points(world, winner, BONUS)
    return tuple(
        Tally(
            {name: ENEMY_KINDS[name].points * player.kills[name] for name in sorted(ENEMY_KINDS)},
            player.kills.total(),
            BONUS if player is winner else 0,
        )
        for player in world.players
    )


@wrong("add_score", says="most points to the fewest")
def sorts_by_name(table, score):
    return sorted([*table, score], reverse=True)[:TABLE_SIZE]


@wrong("add_score", says="below any that it equals")
def puts_a_tie_on_top(table, score):
    return sorted([score, *table], key=lambda line: -line.points)[:TABLE_SIZE]


@wrong("add_score", says="Leave `table` as it is")
def changes_the_old_table(table, score):
    table.append(score)
    table.sort(key=lambda line: -line.points)
    return table[:TABLE_SIZE]


@right("add_score")
def relies_on_a_stable_sort(table, score):
    lines = [*table, score] if score.points else table
    return tuple(sorted(lines, key=lambda line: line.points, reverse=True)[:TABLE_SIZE])


@wrong("choose_cues", says="only once")
def plays_every_copy(wanted):
    return [Cue(name, name in JINGLES) for name in wanted]


@wrong("choose_cues", says="comes last in `wanted`")
def goes_by_the_order_of_the_jingle_table(wanted):
    effects = [Cue(name) for name in EFFECTS if name in wanted]
    return effects[:MOST_EFFECTS] + [Cue(name, True) for name in JINGLES if name in wanted][-1:]


@right("choose_cues")
def sorts_a_set(wanted):
    cues = []
    for name in wanted:
        if name in JINGLES:
            cues = [Cue(name, True)]
    best = sorted(set(wanted) & set(EFFECTS), key=EFFECTS.index)[:MOST_EFFECTS]
    return cues + [Cue(name, False) for name in reversed(best)]


@wrong("record_actions", says="Keep a tuple")
def keeps_the_callers_list(runs, actions):
    if runs and runs[-1].actions == actions:
        runs[-1].ticks += 1
    else:
        runs.append(Run(actions, 1))


@wrong("record_actions", says="The same actions again add a tick to the last run")
def compares_a_tuple_with_a_list(runs, actions):
    if runs and runs[-1].actions == actions:
        runs[-1].ticks += 1
    else:
        runs.append(Run(tuple(actions), 1))


@right("record_actions")
def replaces_the_last_run(runs, actions):
    ticks = runs.pop().ticks if runs and list(runs[-1].actions) == list(actions) else 0
    runs.append(Run(tuple(actions), ticks + 1))


@wrong("next_actions", says="Never change the runs")
def counts_the_run_down(tape):
    if tape.index >= len(tape.runs):
        return None
    run = tape.runs[tape.index]
    run.ticks -= 1
    if run.ticks == 0:
        tape.index += 1
    return run.actions


@wrong("next_actions", says="go on to the next, from 0")
def forgets_to_zero_the_count(tape):
    if tape.index >= len(tape.runs):
        return None
    run = tape.runs[tape.index]
    tape.used += 1
    if tape.used >= run.ticks:
        tape.index += 1
    return run.actions


@right("next_actions")
def carries_with_divmod(tape):
    for run in tape.runs[tape.index : tape.index + 1]:
        carry, tape.used = divmod(tape.used + 1, run.ticks)
        tape.index += carry
        return list(run.actions)


@wrong("play_cues", says="cuts off the one before")
def plays_jingles_like_effects(cues, volume, load):
    for cue in cues:
        sound = load(cue.name)
        sound.set_volume(volume)
        sound.play()
    return True


@wrong("play_cues", says="Catch `pygame.error`")
def expects_a_sound_device(cues, volume, load):
    pygame.mixer.init()
    pygame.mixer.set_reserved(1)
    for cue in cues:
        sound = load(cue.name)
        sound.set_volume(volume)
        pygame.mixer.Channel(0).play(sound) if cue.jingle else sound.play()
    return True


@wrong("play_cues", says="a slip of your own")
def hides_a_typo_from_itself(cues, volume, load):
    try:
        pygame.mixer.init()
        pygame.mixer.set_reserved(1)
        for cue in cues:
            sound = load(cue.name)
            sound.set_volum(volume)
            pygame.mixer.Channel(0).play(sound) if cue.jingle else sound.play()
    except Exception:
        return False
    return True


# Poor style, but it does all that the docstring says, which names no other error.
@right("play_cues")
def catches_every_error(cues, volume, load):
    try:
        pygame.mixer.init()
    except:  # noqa: E722
        return False
    pygame.mixer.set_reserved(1)
    for cue in cues:
        sound = load(cue.name)
        sound.set_volume(volume)
        pygame.mixer.Channel(0).play(sound) if cue.jingle else sound.play()
    return True


@right("play_cues")
def guards_the_whole_job(cues, volume, load):
    try:
        if not pygame.mixer.get_init():
            pygame.mixer.init()
        pygame.mixer.set_reserved(1)
        for name, jingle in reversed(cues):
            sound = load(name)
            if jingle:
                pygame.Channel(0).stop()
                pygame.Channel(0).play(sound)
            else:
                sound.play()
            sound.set_volume(volume)
    except pygame.error:
        return False
    return True


@right("play_cues")
def imports_names_and_uses_keywords(cues, volume, load):
    from pygame import error
    from pygame.mixer import Channel, get_init, init, set_reserved

    try:
        if not get_init():
            init()
            set_reserved(1)
    except error:
        return False
    for name, jingle in cues:
        sound = load(name)
        sound.set_volume(volume)
        if jingle:
            Channel(0).play(sound, loops=0)
        else:
            sound.play(loops=0)
    return True


@wrong("add_score", says="a line of its own")
def drops_an_identical_score(table, score):
    lines = [*table, score] if score.points and score not in table else table
    return sorted(lines, key=lambda line: -line.points)[:TABLE_SIZE]


@wrong("add_score", says="You returned `table` itself")
def returns_the_table_itself(table, score):
    if score.points == 0:
        return table
    return sorted([*table, score], key=lambda line: -line.points)[:TABLE_SIZE]


@wrong("add_score", says="and this score beats none of its lines")
def cuts_first(table, score):
    if score.points == 0:
        return list(table)
    above = [line for line in table if line.points >= score.points]
    below = [line for line in table if line.points < score.points]
    return [*above[: TABLE_SIZE - 1], score, *below][:TABLE_SIZE]


@wrong("record_actions", says="has only these: actions, ticks")
def takes_a_run_for_a_named_tuple(runs, actions):
    if runs and runs[-1].actions == tuple(actions):
        runs[-1] = runs[-1]._replace(ticks=runs[-1].ticks + 1)
    else:
        runs.append(Run(tuple(actions), 1))


@wrong("record_actions", says="A run goes on only if each player's whole action is")
def compares_as_sets(runs, actions):
    kept = tuple(actions)
    if runs and set(runs[-1].actions) == set(kept):
        runs[-1].ticks += 1
    else:
        runs.append(Run(kept, 1))


@wrong("record_actions", says="A run goes on only if each player's whole action is")
def compares_only_direction_and_fire(runs, actions):
    kept = tuple(actions)
    if runs and [action[:2] for action in runs[-1].actions] == [action[:2] for action in kept]:
        runs[-1].ticks += 1
    else:
        runs.append(Run(kept, 1))


@wrong("record_actions", says="The same actions again add a tick to the last run")
def compares_with_is(runs, actions):
    kept = tuple(actions)
    if runs and all(a is b for a, b in zip(runs[-1].actions, kept)):
        runs[-1].ticks += 1
    else:
        runs.append(Run(kept, 1))


@wrong("play_cues", says="Set the volume of every")
def skips_the_volume_when_it_is_0(cues, volume, load):
    if pygame.mixer.get_init() is None:
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        pygame.mixer.set_reserved(1)
    for cue in cues:
        sound = load(cue.name)
        if volume:
            sound.set_volume(volume)
        if cue.jingle:
            pygame.mixer.Channel(0).play(sound)
        else:
            sound.play()
    return True


@wrong("play_cues", says="Return False")
def returns_early_without_cues(cues, volume, load):
    if not cues:
        return True
    if pygame.mixer.get_init() is None:
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        pygame.mixer.set_reserved(1)
    for cue in cues:
        sound = load(cue.name)
        sound.set_volume(volume)
        if cue.jingle:
            pygame.mixer.Channel(0).play(sound)
        else:
            sound.play()
    return True
