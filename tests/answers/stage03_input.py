"""Other answers to stage 3. This file is read, never imported: see test_answer_bank.py."""


@wrong("draw_tank", says="It still points up")
def never_turns(canvas, tank):
    for patch in tank_patches(tank):
        canvas.rect(patch.box.shifted(tank.shown.x, tank.shown.y), patch.color)


@wrong("draw_tank", says="turned only once")
def turns_the_original_each_time(canvas, tank):
    for patch in tank_patches(tank):
        x, y, w, h = box = patch.box
        for _ in range(DIRECTIONS.index(tank.facing)):
            box = Box(TANK_SIZE - y - h, x, h, w)
        canvas.rect(box.shifted(tank.shown.x, tank.shown.y), patch.color)


@wrong("draw_tank", says="turn first, and shift afterwards")
def shifts_before_turning(canvas, tank):
    for patch in tank_patches(tank):
        box = patch.box.shifted(tank.shown.x, tank.shown.y)
        for _ in range(DIRECTIONS.index(tank.facing)):
            box = Box(TANK_SIZE - box.y - box.h, box.x, box.h, box.w)
        canvas.rect(box, patch.color)


@wrong("draw_tank", says="before you change any")
def overwrites_x_too_soon(canvas, tank):
    for patch in tank_patches(tank):
        x, y, w, h = patch.box
        for _ in range(DIRECTIONS.index(tank.facing)):
            x = TANK_SIZE - y - h
            y = x
            w, h = h, w
        canvas.rect(Box(tank.shown.x + x, tank.shown.y + y, w, h), patch.color)


@wrong("draw_tank", says="would look jerky")
def draws_at_the_box(canvas, tank):
    for patch in tank_patches(tank):
        canvas.rect(patch.box.shifted(tank.box.x, tank.box.y), patch.color)


@wrong("draw_tank", says="It points the way that it is `facing`")
def turns_by_the_action(canvas, tank):
    quarter_turns = DIRECTIONS.index(tank.action.direction or tank.facing)
    for patch in tank_patches(tank):
        box = patch.box
        for _ in range(quarter_turns):
            box = Box(TANK_SIZE - box.y - box.h, box.x, box.h, box.w)
        canvas.rect(box.shifted(tank.shown.x, tank.shown.y), patch.color)


@wrong("draw_tank", says="drawn from its own `tank_patches`")
def paints_the_boss_in_one_colour(canvas, tank):
    quarter_turns = DIRECTIONS.index(tank.facing)
    for patch in tank_patches(tank):
        box = patch.box
        for _ in range(quarter_turns):
            box = Box(TANK_SIZE - box.y - box.h, box.x, box.h, box.w)
        canvas.rect(
            box.shifted(tank.shown.x, tank.shown.y),
            patch.color if tank.kind.name != "boss" else tank.kind.color,
        )


@right("draw_tank")
def mirrors_instead_of_turning(canvas, tank):
    for (x, y, w, h), color in tank_patches(tank):
        if tank.facing.dx + tank.facing.dy > 0:
            y = TANK_SIZE - y - h
        if tank.facing.dx:
            x, y, w, h = y, x, h, w
        canvas.rect(Box(tank.shown.x + x, tank.shown.y + y, w, h), color)


@wrong("set_button", says="test with `in` first")
def removes_without_looking(controller, button, down):
    if down:
        controller.held.append(button)
        controller.tapped.append(button)
    else:
        controller.held.remove(button)


@wrong("set_button", says="It goes on the end again")
def avoids_duplicates(controller, button, down):
    if down and button not in controller.held:
        controller.held.append(button)
        controller.tapped.append(button)


@wrong("set_button", says="the other key is still down")
def removes_every_entry(controller, button, down):
    if down:
        controller.held.append(button)
        controller.tapped.append(button)
    else:
        controller.held = [other for other in controller.held if other != button]


@wrong("set_button", says="leaves `tapped` alone")
def takes_back_the_tap(controller, button, down):
    for buttons in (controller.held, controller.tapped):
        if down:
            buttons.append(button)
        elif button in buttons:
            buttons.remove(button)


@right("set_button")
def makes_new_lists(controller, button, down):
    if down:
        controller.held, controller.tapped = (
            controller.held + [button],
            controller.tapped + [button],
        )
        return
    try:
        del controller.held[controller.held.index(button)]
    except ValueError:
        pass


@wrong("take_action", says="the newest is at the end")
def takes_the_oldest(controller):
    buttons = controller.tapped + controller.held
    controller.tapped.clear()
    steering = [DIRECTION_OF[button] for button in buttons if button in DIRECTION_OF]
    return Action(steering[0] if steering else None, Button.FIRE in buttons)


@wrong("take_action", says="Not every button steers")
def takes_the_last_button_whatever_it_is(controller):
    buttons = controller.held + controller.tapped
    controller.tapped.clear()
    return Action(DIRECTION_OF[buttons[-1]] if buttons else None, Button.FIRE in buttons)


@wrong("take_action", says="one tap would count for ever")
def empties_a_name_and_not_the_list(controller):
    tapped = controller.tapped
    buttons = controller.held + tapped
    tapped = []
    steering = [DIRECTION_OF[button] for button in buttons if button in DIRECTION_OF]
    return Action(steering[-1] if steering else None, Button.FIRE in buttons)


@wrong("take_action", says="Leave `held` as it is")
def adds_to_held(controller):
    buttons = controller.held
    buttons += controller.tapped
    controller.tapped.clear()
    steering = [DIRECTION_OF[button] for button in buttons if button in DIRECTION_OF]
    return Action(steering[-1] if steering else None, Button.FIRE in buttons)


@wrong("take_action", says="and the newest is at the end of the list")
def drops_repeats(controller):
    buttons = list(dict.fromkeys(controller.held + controller.tapped))
    controller.tapped.clear()
    direction = None
    for button in buttons:
        if button in DIRECTION_OF:
            direction = DIRECTION_OF[button]
    return Action(direction, fire=Button.FIRE in buttons)


@right("take_action")
def searches_backwards(controller):
    tapped, controller.tapped = controller.tapped, []
    fire = Button.FIRE in tapped or Button.FIRE in controller.held
    for buttons in (tapped, controller.held):
        for button in reversed(buttons):
            if DIRECTION_OF.get(button):
                return Action(DIRECTION_OF[button], fire)
    return Action(fire=fire)


@wrong("read_key", says="and not its `key`")
def looks_up_the_key(event, keymap):
    if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in keymap:
        return Press(*keymap[event.key], event.type == pygame.KEYDOWN)


@wrong("read_key", says="the tank would never stop")
def ignores_keys_coming_up(event, keymap):
    if event.type == pygame.KEYDOWN and event.scancode in keymap:
        return Press(*keymap[event.scancode], True)


@wrong("read_key", says="is always true")
def writes_or_as_in_english(event, keymap):
    if event.type == pygame.KEYDOWN or pygame.KEYUP:
        if event.scancode in keymap:
            return Press(*keymap[event.scancode], event.type == pygame.KEYDOWN)


@wrong("read_key", says="Most keys are not in `keymap`")
def looks_up_every_key(event, keymap):
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return Press(*keymap[event.scancode], event.type == pygame.KEYDOWN)


@right("read_key")
def uses_two_tables(event, keymap):
    down = {pygame.KEYDOWN: True, pygame.KEYUP: False}.get(event.type)
    binding = keymap.get(getattr(event, "scancode", None))
    if down is not None and binding:
        return Press(down=down, **binding._asdict())


@wrong("drive", says="left a gap")
def goes_all_the_way_or_not_at_all(world, tank, fits):
    ahead = tank.box.moved(tank.facing, tank.kind.speed)
    tank.blocked = not fits(world, tank, ahead)
    if not tank.blocked:
        tank.box = ahead


@wrong("drive", says="stop trying shorter ones")
def forgets_to_break(world, tank, fits):
    distance = tank.kind.speed
    while distance > 0:
        if fits(world, tank, tank.box.moved(tank.facing, distance)):
            tank.box = tank.box.moved(tank.facing, distance)
        distance -= SMALLEST_MOVE


@wrong("drive", says="whatever it was before")
def never_clears_blocked(world, tank, fits):
    distance = tank.kind.speed
    while distance > 0 and not fits(world, tank, tank.box.moved(tank.facing, distance)):
        distance -= SMALLEST_MOVE
        tank.blocked = True
    tank.box = tank.box.moved(tank.facing, distance)


@wrong("drive", says="give up when no distance is left")
def never_gives_up(world, tank, fits):
    distance = tank.kind.speed
    while not fits(world, tank, tank.box.moved(tank.facing, distance)):
        distance -= SMALLEST_MOVE
    tank.box = tank.box.moved(tank.facing, distance)
    tank.blocked = distance < tank.kind.speed


@right("drive")
def creeps_forward(world, tank, fits):
    tank.blocked = False
    for _ in range(int(tank.kind.speed / SMALLEST_MOVE)):
        ahead = tank.box.shifted(tank.facing.dx / 2, tank.facing.dy / 2)
        if not fits(world, tank, box=ahead):
            tank.blocked = True
            return
        tank.box = ahead


@wrong("move_tanks", says="use `continue`")
def returns_at_an_idle_tank(world, fits, turn):
    for tank in world.tanks:
        if tank.action.direction is None or tank.stun > 0:
            return
        if tank.action.direction == tank.facing:
            drive(world, tank, fits)
        else:
            turn(world, tank, tank.action.direction)


@wrong("move_tanks", says="does not drive in the same tick")
def turns_and_drives(world, fits, turn):
    for tank in world.tanks:
        if tank.action.direction and not tank.stun:
            if tank.action.direction != tank.facing:
                turn(world, tank, tank.action.direction)
            drive(world, tank, fits)


@wrong("move_tanks", says="Do not set `facing` yourself")
def turns_the_tank_itself(world, fits, turn):
    for tank in world.tanks:
        if tank.action.direction == tank.facing:
            drive(world, tank, fits)
        elif tank.action.direction:
            tank.facing = tank.action.direction


@wrong("move_tanks", says="Only its action and its `stun` decide what a tank")
def leaves_a_blocked_tank_standing(world, fits, turn):
    for tank in world.tanks:
        direction = tank.action.direction
        if direction is None or tank.stun > 0 or tank.blocked:
            continue
        if direction is tank.facing:
            drive(world, tank, fits)
        else:
            turn(world, tank, direction)


@wrong("move_tanks", says="Leave `blocked` to `drive`")
def unblocks_an_idle_tank(world, fits, turn):
    for tank in world.tanks:
        direction = tank.action.direction
        if direction is None or tank.stun > 0:
            tank.blocked = False
            continue
        if direction is tank.facing:
            drive(world, tank, fits)
        else:
            turn(world, tank, direction)


@right("move_tanks")
def picks_out_the_willing_first(world, fits, turn):
    for tank in [tank for tank in world.tanks if tank.action.direction and not tank.stun]:
        if tank.facing != tank.action.direction:
            turn(world, tank, direction=tank.action.direction)
        else:
            drive(world, tank, fits=fits)


@wrong("stick_button", says="`abs` says how far")
def forgets_abs(x, y):
    if x <= DEAD_ZONE and y <= DEAD_ZONE:
        return None
    return Button.RIGHT if x >= y else Button.DOWN


@wrong("stick_button", says="y grows downwards")
def has_y_upwards(x, y):
    if abs(x) >= abs(y):
        return Button.RIGHT if x > 0 else Button.LEFT
    return Button.UP if y > 0 else Button.DOWN


@wrong("stick_button", says="Both are pushed")
def always_prefers_x(x, y):
    if abs(x) > DEAD_ZONE:
        return Button.RIGHT if x > 0 else Button.LEFT
    if abs(y) > DEAD_ZONE:
        return Button.DOWN if y > 0 else Button.UP


@right("stick_button")
def ranks_the_four_pushes(x, y):
    best, furthest = None, DEAD_ZONE
    for button, push in ((Button.LEFT, -x), (Button.RIGHT, x), (Button.UP, -y), (Button.DOWN, y)):
        if push > furthest:
            best, furthest = button, push
    return best


@wrong("read_gamepad", says="None is not a button")
def adds_none(pad, padmap):
    held = {padmap[number] for number in padmap if pad.get_button(number)}
    held.add(stick_button(pad.get_axis(0), pad.get_axis(1)))
    return held


@wrong("read_gamepad", says="Change its sign")
def reads_the_hat_like_a_stick(pad, padmap):
    held = {padmap[number] for number in padmap if pad.get_button(number)}
    held |= {stick_button(pad.get_axis(0), pad.get_axis(1)), stick_button(*pad.get_hat(0))}
    return held - {None}


@wrong("read_gamepad", says="Some pads have no stick")
def takes_every_part_for_granted(pad, padmap):
    held = {padmap[number] for number in padmap if pad.get_button(number)}
    x, y = pad.get_hat(0)
    return (held | {stick_button(pad.get_axis(0), pad.get_axis(1)), stick_button(x, -y)}) - {None}


@right("read_gamepad")
def asks_about_every_button(pad, padmap):
    held = [padmap.get(n) for n in range(pad.get_numbuttons()) if pad.get_button(n)]
    if pad.get_numhats():
        held.append(stick_button(pad.get_hat(0)[0], -pad.get_hat(0)[1]))
    if pad.get_numaxes() > 1:
        held.append(stick_button(y=pad.get_axis(1), x=pad.get_axis(0)))
    return frozenset(filter(None, held))


@right("read_gamepad")
def catches_what_pygame_refuses(pad, padmap):
    held = {padmap[number] for number in padmap if pad.get_button(number)}
    try:
        held.add(stick_button(pad.get_axis(0), pad.get_axis(1)))
    except pygame.error:
        pass
    try:
        x, y = pad.get_hat(0)
        held.add(stick_button(x, -y))
    except pygame.error:
        pass
    return held - {None}


@wrong("drive", says="jumps over 0")
def waits_for_a_distance_of_exactly_zero(world, tank, fits):
    distance = tank.kind.speed
    while distance != 0 and not fits(world, tank, tank.box.moved(tank.facing, distance)):
        distance -= SMALLEST_MOVE
    tank.box = tank.box.moved(tank.facing, distance)
    tank.blocked = distance != tank.kind.speed


@wrong("drive", says="Its action is for `move_tanks` to obey")
def steers_by_the_action(world, tank, fits):
    distance = tank.kind.speed
    while distance > 0:
        ahead = tank.box.moved(tank.action.direction or tank.facing, distance)
        if fits(world, tank, ahead):
            tank.box = ahead
            break
        distance -= SMALLEST_MOVE
    tank.blocked = distance < tank.kind.speed


@wrong("read_key", says="`down` has to be True or False")
def passes_the_type_for_down(event, keymap):
    binding = keymap[event.scancode]
    return Press(binding.player, binding.button, down=event.type)


@wrong("read_key", says="The binding says whose key")
def needs_a_true_player(event, keymap):
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or event.scancode not in keymap:
        return None
    binding = keymap[event.scancode]
    if not binding.player and binding.button is Button.FIRE:
        return None
    return Press(binding.player, binding.button, down=event.type == pygame.KEYDOWN)
