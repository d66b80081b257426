"""Wrong and right answers for stage 11. This file is parsed, and never imported."""


@wrong("cut_atlas", says="has to name the frame")
def leaves_the_error_to_pygame(image, frames):
    return {name: image.subsurface(box) for name, box in frames.items()}


@wrong("cut_atlas", says="may end exactly at its edge")
def refuses_the_last_column(image, frames):
    for name, box in frames.items():
        if box.x < 0 or box.y < 0 or box.right >= image.width or box.bottom >= image.height:
            raise ValueError(name)
    return {name: image.subsurface(box) for name, box in frames.items()}


@wrong("cut_atlas", says="turned black")
def copies_onto_an_opaque_surface(image, frames):
    sprites = {}
    for name, box in frames.items():
        sprites[name] = pygame.Surface((box.w, box.h))
        sprites[name].blit(image, (0, 0), box)
    return sprites


@right("cut_atlas")
def copies_each_frame(image, frames):
    sprites = {}
    for name in frames:
        area = pygame.Rect(frames[name])
        if not image.get_rect().contains(area):
            raise ValueError(f"bad frame {name!r}")
        sprites[name] = pygame.Surface(area.size, pygame.SRCALPHA)
        sprites[name].blit(image, (0, 0), area)
    return sprites


@wrong("frame_at", says="stays on the last frame")
def caps_one_too_high(age, frames, ticks_per_frame, loop):
    frame = age // ticks_per_frame
    return frame % frames if loop else min(frame, frames)


@wrong("frame_at", says="how many whole frames are over")
def changes_frame_every_tick(age, frames, ticks_per_frame, loop):
    return age % frames if loop else min(age, frames - 1)


@right("frame_at")
def wraps_the_age(age, frames, ticks_per_frame, loop):
    length = frames * ticks_per_frame
    if age >= length and not loop:
        return frames - 1
    return int(age % length / ticks_per_frame)


@wrong("in_view", says="reaches into the margin")
def forgets_the_margin(things, view):
    return sorted([t for t in things if overlaps(t.box, view)], key=lambda t: t.box.bottom)


@wrong("in_view", says="Sort by the bottom")
def sorts_by_the_top(things, view):
    area = view.grown(VIEW_MARGIN)
    return sorted([t for t in things if overlaps(t.box, area)], key=lambda t: t.box.y)


@wrong("in_view", says="the world's own list")
def sorts_in_place(things, view):
    things.sort(key=lambda t: t.box.bottom)
    return [t for t in things if overlaps(t.box, view.grown(VIEW_MARGIN))]


@wrong("in_view", says="Both what is kept and its order go by `box`")
def goes_by_shown(things, view):
    area = view.grown(VIEW_MARGIN)
    visible = [thing for thing in things if overlaps(getattr(thing, "shown", thing.box), area)]
    return sorted(visible, key=lambda thing: thing.box.bottom)


@wrong("in_view", says="Both what is kept and its order go by `box`")
def sorts_by_shown(things, view):
    area = view.grown(VIEW_MARGIN)
    visible = [thing for thing in things if overlaps(thing.box, area)]
    return sorted(visible, key=lambda thing: getattr(thing, "shown", thing.box).bottom)


@wrong("in_view", says="and only the bottom of each box decides the order")
def sorts_by_the_centre(things, view):
    area = view.grown(VIEW_MARGIN)
    visible = [thing for thing in things if overlaps(thing.box, area)]
    return sorted(visible, key=lambda thing: thing.box.centre.y)


@wrong("in_view", says="and only the bottom of each box decides the order")
def breaks_ties_by_the_top(things, view):
    area = view.grown(VIEW_MARGIN)
    visible = [thing for thing in things if overlaps(thing.box, area)]
    return sorted(visible, key=lambda thing: (thing.box.bottom, thing.box.y))


@wrong("in_view", says="and only the bottom of each box decides the order")
def tests_the_corners(things, view):
    area = view.grown(VIEW_MARGIN)
    visible = [
        thing
        for thing in things
        if any(
            area.x < x < area.right and area.y < y < area.bottom
            for x in (thing.box.x, thing.box.right)
            for y in (thing.box.y, thing.box.bottom)
        )
    ]
    return sorted(visible, key=lambda thing: thing.box.bottom)


@right("in_view")
def grows_the_things_instead(things, view):
    found = []
    for _, place in sorted((thing.box.y + thing.box.h, i) for i, thing in enumerate(things)):
        if overlaps(view, things[place].box.grown(VIEW_MARGIN)):
            found.append(things[place])
    return found


@wrong("tank_frame", says="become a float")
def leaves_the_tread_a_float(tank, flash):
    tread = (tank.box.x + tank.box.y) // TREAD_STEP % 2
    return f"{tank.kind.name}_{tank.facing.name.lower()}_{tread}"


@wrong("tank_frame", says="small letters")
def shouts_the_direction(tank, flash):
    return f"{tank.kind.name}_{tank.facing.name}_0"


@wrong("tank_frame", says="quarters of its health")
def uses_the_health_itself(tank, flash):
    look = tank.kind.name
    if tank.gun.stars:
        look += f"star{tank.gun.stars}"
    elif tank.kind is ARMOUR and tank.health < 4:
        look += str(tank.health)
    return f"{look}_{tank.facing.name.lower()}_{int(tank.box.x + tank.box.y) // 2 % 2}"


@wrong("tank_frame", says="A name begins with `tank.kind.name`")
def knows_only_player_one(tank, flash):
    look = tank.kind.name if tank.is_enemy else "player1"
    if flash and tank.carries_pick_up and (tank.kind is not BOSS):
        look += "flash"
    elif tank.gun.stars > 0:
        look += f"star{tank.gun.stars}"
    elif tank.kind is ARMOUR:
        quarters = ceil(4 * tank.health / tank.max_health)
        if quarters < 4:
            look += str(quarters)
    tread = int((tank.box.x + tank.box.y) // TREAD_STEP) % 2
    return f"{look}_{tank.facing.name.lower()}_{tread}"


@wrong("tank_frame", says="so the next ending that applies is used")
def gives_a_carrying_boss_no_stars(tank, flash):
    look = tank.kind.name
    if flash and tank.carries_pick_up:
        look += "flash" * (tank.kind is not BOSS)
    elif tank.gun.stars > 0:
        look += f"star{tank.gun.stars}"
    elif tank.kind is ARMOUR:
        quarters = ceil(4 * tank.health / tank.max_health)
        if quarters < 4:
            look += str(quarters)
    tread = int((tank.box.x + tank.box.y) // TREAD_STEP) % 2
    return f"{look}_{tank.facing.name.lower()}_{tread}"


@right("tank_frame")
def lets_later_endings_overrule(tank, flash):
    ending = ""
    if tank.kind == ARMOUR:
        ending = ["1", "2", "3", ""][(4 * tank.health - 1) // tank.max_health]
    if tank.gun.stars:
        ending = "star" + str(tank.gun.stars)
    if tank.carries_pick_up and flash and tank.kind != BOSS:
        ending = "flash"
    tread = "0" if (tank.box.x + tank.box.y) % (2 * TREAD_STEP) < TREAD_STEP else "1"
    return "_".join([tank.kind.name + ending, tank.facing.name.lower(), tread])


@wrong("keep_on_map", says="far edge")
def limits_the_corner(view, field):
    return Box(max(0, min(view.x, field.w)), max(0, min(view.y, field.h)), view.w, view.h)


@wrong("keep_on_map", says="middles line up")
def forgets_small_fields(view, field):
    x = max(0, min(view.x, field.w - view.w))
    return Box(x, max(0, min(view.y, field.h - view.h)), view.w, view.h)


@right("keep_on_map")
def pushes_the_view_back(view, field):
    dx = max(0, -view.x) + min(0, field.right - view.right)
    dy = max(0, -view.y) + min(0, field.bottom - view.bottom)
    if field.w <= view.w:
        dx = field.centre.x - view.centre.x
    if field.h <= view.h:
        dy = field.centre.y - view.centre.y
    return view.shifted(dx, dy)


@wrong("follow_target", says="view's centre that follows")
def follows_with_the_corner(view, target, field):
    moved = view.shifted((target.x - view.x) * EASING, (target.y - view.y) * EASING)
    return keep_on_map(moved, field)


@wrong("follow_target", says="jumped the whole way")
def jumps(view, target, field):
    return keep_on_map(view.shifted(target.x - view.centre.x, target.y - view.centre.y), field)


@wrong("follow_target", says="stop the view at the edge")
def drops_the_result(view, target, field):
    view = view.shifted((target.x - view.centre.x) * EASING, (target.y - view.centre.y) * EASING)
    keep_on_map(view, field)
    return view


@wrong("follow_target", says="It goes EASING of the way")
def has_a_dead_zone(view, target, field):
    dx = (target.x - view.centre.x) * EASING
    dy = (target.y - view.centre.y) * EASING
    if abs(dx) < 0.1 and abs(dy) < 0.1:
        dx = dy = 0
    return keep_on_map(view.shifted(dx, dy), field)


@wrong("follow_target", says="The view is on its target but off the field")
def returns_early_on_the_target(view, target, field):
    if view.centre == target:
        return view
    dx = (target.x - view.centre.x) * EASING
    dy = (target.y - view.centre.y) * EASING
    return keep_on_map(view.shifted(dx, dy), field)


@right("follow_target")
def mixes_two_corners(view, target, field):
    x = (1 - EASING) * view.x + EASING * (target.x - view.w / 2)
    y = (1 - EASING) * view.y + EASING * (target.y - view.h / 2)
    return keep_on_map(view._replace(x=x, y=y), field)


@wrong("make_entity", says="Both `health` and `max_health`")
def forgets_max_health(thing):
    tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
    tank.mood, tank.health = Mood.HUNT, EXPEDITION_HEALTH[thing.kind]
    return tank


@wrong("make_entity", says="must not pass in silence")
def ignores_unknown_names(thing):
    box = Box(thing.x, thing.y, 16, 16)
    if thing.kind in ENEMY_KINDS:
        tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
        tank.mood = Mood.HUNT
        tank.health = tank.max_health = EXPEDITION_HEALTH[thing.kind]
        return tank
    if thing.kind in PICK_UP_KINDS:
        return PickUp(thing.kind, box)
    return Exit(box) if thing.kind == "exit" else None


@right("make_entity")
def uses_a_table_of_makers(thing):
    name, x, y = thing

    def enemy():
        tank = new_tank(ENEMY_KINDS[name], Point(x, y))
        tank.facing, tank.mood = Direction.DOWN, Mood.HUNT
        tank.max_health = tank.health = EXPEDITION_HEALTH[name]
        return tank

    makers = {"player": lambda: None, "exit": lambda: Exit(Box(x, y, 16, 16))}
    makers |= dict.fromkeys(ENEMY_KINDS, enemy)
    makers |= dict.fromkeys(PICK_UP_KINDS, lambda: PickUp(name, Box(x, y, 16, 16)))
    if name not in makers:
        raise ValueError(thing)
    return makers[name]()


@wrong("judge_expedition", says="exit is locked")
def forgets_the_boss(world):
    for player in world.players:
        if player.tank and any(overlaps(player.tank.box, each.box) for each in world.exits):
            world.outcome = Outcome.WON


@wrong("judge_expedition", says="only when every player is out")
def loses_with_either_player(world):
    for player in world.players:
        if player.lives <= 0:
            world.outcome = Outcome.LOST
            return
        if not world.bosses and any(overlaps(player.tank.box, each.box) for each in world.exits):
            world.outcome = Outcome.WON


@wrong("judge_expedition", says="One player on any one exit is enough")
def only_the_last_exit(world):
    if world.outcome is not None:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits[-1:]:
            if player.tank and overlaps(player.tank.box, way_out.box) and (not world.bosses):
                world.outcome = Outcome.WON


@wrong("judge_expedition", says="One player on any one exit is enough")
def only_the_last_player(world):
    if world.outcome is not None:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players[-1:]:
        for way_out in world.exits:
            if player.tank and overlaps(player.tank.box, way_out.box) and (not world.bosses):
                world.outcome = Outcome.WON


@wrong("judge_expedition", says="It is lost when no player has any `lives`")
def loses_without_a_tank(world):
    if world.outcome is not None:
        return
    if all(player.lives <= 0 or player.tank is None for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits:
            if player.tank and overlaps(player.tank.box, way_out.box) and (not world.bosses):
                world.outcome = Outcome.WON


@wrong("judge_expedition", says="It is lost when no player has any `lives`")
def lets_a_boss_prevent_defeat(world):
    if world.outcome is not None or world.bosses:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits:
            if player.tank and overlaps(player.tank.box, way_out.box) and (not world.bosses):
                world.outcome = Outcome.WON


@wrong("judge_expedition", says="Only `world.bosses` lock the exit")
def counts_a_dead_boss(world):
    if world.outcome is not None:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits:
            if (
                player.tank
                and overlaps(player.tank.box, way_out.box)
                and (not any(tank.kind.name == "boss" for tank in world.tanks + world.sleepers))
            ):
                world.outcome = Outcome.WON


@wrong("judge_expedition", says="Only `world.bosses` lock the exit")
def waits_for_the_sleepers(world):
    if world.outcome is not None:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits:
            if (
                player.tank
                and overlaps(player.tank.box, way_out.box)
                and (not (world.bosses or world.sleepers))
            ):
                world.outcome = Outcome.WON


@wrong("judge_expedition", says="wherever their tank is in `world.tanks`")
def finds_the_tank_by_the_players_number(world):
    if world.outcome is not None:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits:
            if (
                player.tank
                and overlaps(world.tanks[min(player.number, len(world.tanks) - 1)].box, way_out.box)
                and (not world.bosses)
            ):
                world.outcome = Outcome.WON


@right("judge_expedition")
def works_out_both_answers_first(world):
    boxes = [player.tank.box for player in world.players if player.tank is not None]
    out = any(overlaps(each.box, box) for each in world.exits for box in boxes)
    verdict = Outcome.WON if out and len(world.bosses) == 0 else None
    if sum(player.lives for player in world.players) == 0:
        verdict = Outcome.LOST
    world.outcome = world.outcome or verdict


@wrong("make_entity", says="Do you compare text with `is`?")
def compares_names_with_is(thing):
    box, way_out = Box(thing.x, thing.y, TANK_SIZE, TANK_SIZE), "exit"
    if thing.kind in ENEMY_KINDS:
        tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
        tank.health = tank.max_health = EXPEDITION_HEALTH[thing.kind]
        tank.mood = Mood.HUNT
        return tank
    if thing.kind in PICK_UP_KINDS:
        return PickUp(thing.kind, box)
    if thing.kind is way_out:
        return Exit(box)
    if thing.kind != "player":
        raise ValueError(thing.kind)


@wrong("make_entity", says="`new_tank` wants a TankKind for `kind`, and you gave it a str")
def gives_new_tank_the_name(thing):
    return new_tank(thing.kind, Point(thing.x, thing.y), Direction.DOWN)


@wrong("make_entity", says="The object's x and y are the top left corner")
def snaps_to_the_grid(thing):
    thing = thing._replace(x=thing.x // 8 * 8, y=thing.y // 8 * 8)
    box = Box(thing.x, thing.y, TANK_SIZE, TANK_SIZE)
    if thing.kind in ENEMY_KINDS:
        tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
        tank.mood = Mood.HUNT
        tank.health = tank.max_health = EXPEDITION_HEALTH[thing.kind]
        return tank
    if thing.kind in PICK_UP_KINDS:
        return PickUp(thing.kind, box)
    if thing.kind == "exit":
        return Exit(box)
    if thing.kind == "player":
        return None
    raise ValueError(f"There is no such thing as a {thing.kind}.")


@wrong("make_entity", says="A slip in a map must not pass in silence")
def matches_the_start_of_a_name(thing):
    box = Box(thing.x, thing.y, TANK_SIZE, TANK_SIZE)
    if thing.kind in ENEMY_KINDS:
        tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
        tank.mood = Mood.HUNT
        tank.health = tank.max_health = EXPEDITION_HEALTH[thing.kind]
        return tank
    if thing.kind in PICK_UP_KINDS:
        return PickUp(thing.kind, box)
    if thing.kind == "exit":
        return Exit(box)
    if thing.kind.startswith("player"):
        return None
    raise ValueError(f"There is no such thing as a {thing.kind}.")


@wrong("make_entity", says="A slip in a map must not pass in silence")
def looks_inside_a_word(thing):
    box = Box(thing.x, thing.y, TANK_SIZE, TANK_SIZE)
    if thing.kind in ENEMY_KINDS:
        tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
        tank.mood = Mood.HUNT
        tank.health = tank.max_health = EXPEDITION_HEALTH[thing.kind]
        return tank
    if thing.kind in PICK_UP_KINDS:
        return PickUp(thing.kind, box)
    if thing.kind in "exit":
        return Exit(box)
    if thing.kind == "player":
        return None
    raise ValueError(f"There is no such thing as a {thing.kind}.")


@wrong("cut_atlas", says="and no other")
def names_every_frame(image, frames):
    sprites = {}
    for name, box in frames.items():
        if box.x < 0 or box.y < 0 or box.right > image.width or (box.bottom > image.height):
            raise ValueError(f"The frame {list(frames)} lies outside the atlas.")
        sprites[name] = image.subsurface(box)
    return sprites


@wrong("cut_atlas", says="and no other")
def names_the_last_frame(image, frames):
    sprites = {}
    for name, box in frames.items():
        if box.x < 0 or box.y < 0 or box.right > image.width or (box.bottom > image.height):
            raise ValueError(f"The frame {list(frames)[-1]} lies outside the atlas.")
        sprites[name] = image.subsurface(box)
    return sprites
