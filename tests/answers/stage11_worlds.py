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


@right("judge_expedition")
def works_out_both_answers_first(world):
    boxes = [player.tank.box for player in world.players if player.tank is not None]
    out = any(overlaps(each.box, box) for each in world.exits for box in boxes)
    verdict = Outcome.WON if out and len(world.bosses) == 0 else None
    if sum(player.lives for player in world.players) == 0:
        verdict = Outcome.LOST
    world.outcome = world.outcome or verdict


@wrong("make_entity", says="Compare text with `==`")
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
