"""Other answers to stage 1. This file is read, never imported: see test_answer_bank.py."""


@wrong("open_window", says="that is the older way")
def follows_an_old_tutorial(title, size):
    pygame.display.set_caption(title)
    return pygame.display.set_mode(size, pygame.RESIZABLE)


@wrong("open_window", says="one that can be resized")
def leaves_out_the_options(title, size):
    return pygame.Window(title, size)


@wrong("open_window", says="blurred")
def leaves_out_high_dpi(title, size):
    return pygame.Window(title, size, resizable=True)


@wrong("open_window", says="Pass on the `title`")
def puts_the_parameter_in_quotes(title, size):
    return pygame.Window("title", size, resizable=True, allow_high_dpi=True)


@wrong("open_window", says="Pass on the `size`")
def types_the_size(title, size):
    return pygame.Window(title, (800, 600), resizable=True, allow_high_dpi=True)


@wrong("open_window", says="Make one window")
def opens_two(title, size):
    pygame.Window(title, size)
    return pygame.Window(title, size, resizable=True, allow_high_dpi=True)


@right("open_window")
def sets_things_afterwards(title, size):
    from pygame.window import Window

    window = Window(size=list(size), allow_high_dpi=1)
    window.title = title
    window.resizable = True
    return window


@wrong("run_loop", says="Those are milliseconds")
def passes_milliseconds(window, clock, frame_rate, get_events, do_frame):
    while True:
        time = clock.tick(frame_rate)
        events = get_events()
        if pygame.QUIT in [event.type for event in events]:
            return
        do_frame(events, time)
        window.flip()


@wrong("run_loop", says="`break` leaves only the innermost loop")
def breaks_out_of_the_inner_loop(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(frame_rate) / 1000
        events = get_events()
        for event in events:
            if event.type == pygame.QUIT:
                break
        do_frame(events, seconds)
        window.flip()


@wrong("run_loop", says="Setting a flag")
def finishes_the_last_frame(window, clock, frame_rate, get_events, do_frame):
    running = True
    while running:
        seconds = clock.tick(frame_rate) / 1000
        events = get_events()
        for event in events:
            if event.type == pygame.QUIT:
                running = False
        do_frame(events, seconds)
        window.flip()


@wrong("run_loop", says="`get_events` is called twice")
def asks_for_the_events_twice(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(frame_rate) / 1000
        for event in get_events():
            if event.type == pygame.QUIT:
                return
        do_frame(get_events(), seconds)
        window.flip()


@wrong("run_loop", says="whether the frame has no events or many")
def draws_once_for_each_event(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(frame_rate) / 1000
        events = get_events()
        for event in events:
            if event.type == pygame.QUIT:
                return
            do_frame(events, seconds)
            window.flip()


@wrong("run_loop", says="All four steps belong inside the loop")
def gets_the_events_before_the_loop(window, clock, frame_rate, get_events, do_frame):
    seconds = clock.tick(frame_rate) / 1000
    events = get_events()
    while all(event.type != pygame.QUIT for event in events):
        do_frame(events, seconds)
        window.flip()


@wrong("run_loop", says="have its brackets")
def names_flip_without_calling_it(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(frame_rate) / 1000
        events = get_events()
        if any(event.type == pygame.QUIT for event in events):
            return
        do_frame(events, seconds)
        window.flip


@wrong("run_loop", says="that you are given, and not")
def asks_pygame_for_the_events(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(frame_rate) / 1000
        events = pygame.event.get()
        if any(event.type == pygame.QUIT for event in events):
            return
        do_frame(events, seconds)
        window.flip()


@wrong("run_loop", says="Only QUIT ends it")
def has_no_loop(window, clock, frame_rate, get_events, do_frame):
    seconds = clock.tick(frame_rate) / 1000
    do_frame(get_events(), seconds)
    window.flip()


@wrong("run_loop", says="Screens differ")
def always_asks_for_sixty(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(60) / 1000
        events = get_events()
        if any(event.type == pygame.QUIT for event in events):
            return
        do_frame(events, seconds)
        window.flip()


@right("run_loop")
def keeps_a_flag_and_heeds_it(window, clock, frame_rate, get_events, do_frame):
    running = True
    while running:
        clock.tick(frame_rate)
        events = tuple(get_events())
        running = pygame.QUIT not in {event.type for event in events}
        if running:
            do_frame(events=events, seconds=clock.get_time() * 0.001)
            window.flip()


@wrong("move_blocks", says="this line throws that away")
def drops_the_moved_box(world):
    for block in world.blocks:
        block.box.moved(block.direction, block.speed)


@wrong("move_blocks", says="`box.x` is only its left side")
def watches_only_the_left_side(world):
    for block in world.blocks:
        ahead = block.box.moved(block.direction, block.speed)
        if 0 <= ahead.x <= world.level.field.w:
            block.box = ahead
        else:
            block.direction = block.direction.opposite


@wrong("move_blocks", says="test the new box before")
def moves_and_then_looks(world):
    for block in world.blocks:
        block.box = block.box.moved(block.direction, block.speed)
        if block.box.x < 0 or block.box.right > world.level.field.right:
            block.direction = block.direction.opposite


@wrong("move_blocks", says="touching the edge is still on the field")
def turns_when_it_would_touch(world):
    for block in world.blocks:
        ahead = block.box.moved(block.direction, block.speed)
        if ahead.x <= 0 or ahead.right >= world.level.field.right:
            block.direction = block.direction.opposite
        else:
            block.box = ahead


@right("move_blocks")
def measures_the_room_ahead(world):
    from game.geometry import Box

    for block in reversed(world.blocks):
        x, y, w, h = block.box
        room = x if block.direction.dx < 0 else world.level.field.w - w - x
        if room >= block.speed:
            block.box = Box(float(x + block.direction.dx * block.speed), y, w, h)
        else:
            block.direction = block.direction.opposite


@wrong("fit_window", says="the smaller of the two scales wins")
def looks_only_at_the_width(width, height):
    scale = max(1, width // 36) / 8
    return Fit(scale, int(width - 288 * scale) // 2, int(height - 216 * scale) // 2)


@wrong("fit_window", says="`round` may go up")
def rounds_to_the_nearest_eighth(width, height):
    scale = max(1, round(min(width / 288, height / 216) * 8)) / 8
    return Fit(scale, int(width - 288 * scale) // 2, int(height - 216 * scale) // 2)


@wrong("fit_window", says="it is magnified")
def forgets_the_scale_in_the_margins(width, height):
    scale = max(1, min(width // 36, height // 27)) / 8
    return Fit(scale, (width - 288) // 2, (height - 216) // 2)


@wrong("fit_window", says="stops at one eighth")
def shrinks_to_nothing(width, height):
    scale = min(width // 36, height // 27) / 8
    return Fit(scale, int(width - 288 * scale) // 2, int(height - 216 * scale) // 2)


@wrong("fit_window", says="`left` is half of the room that is spare beside the")
def limits_the_scale_last(width, height):
    largest = min(width / SCREEN.w, height / SCREEN.h)
    scale = floor(largest * TILE_SIZE) / TILE_SIZE
    left = floor((width - SCREEN.w * scale) / 2)
    top = floor((height - SCREEN.h * scale) / 2)
    return Fit(max(scale, 1 / 8), left, top)


@right("fit_window")
def grows_for_as_long_as_it_fits(width, height):
    scale = 0.125
    while SCREEN.w * (scale + 0.125) <= width and SCREEN.h * (scale + 0.125) <= height:
        scale += 0.125
    return Fit(scale, (width - SCREEN.w * scale) // 2, max(0, int((height - SCREEN.h * scale) / 2)))


@wrong("ticks_due", says="needs an `int`")
def returns_a_float_count(banked, elapsed):
    ticks, left_over = divmod(banked + elapsed, TICK_SECONDS)
    return (MAX_CATCH_UP, 0) if ticks > MAX_CATCH_UP else (ticks, left_over)


@wrong("ticks_due", says="but `banked` and `elapsed` count together")
def ignores_the_bank(banked, elapsed):
    return int(elapsed / TICK_SECONDS), elapsed % TICK_SECONDS


@wrong("ticks_due", says="race to catch up")
def keeps_the_time_of_a_stall(banked, elapsed):
    ticks = min(int((banked + elapsed) / TICK_SECONDS), MAX_CATCH_UP)
    return ticks, banked + elapsed - ticks * TICK_SECONDS


@wrong("ticks_due", says="Only more than that is a stall")
def stalls_at_the_limit(banked, elapsed):
    ticks, left_over = divmod(banked + elapsed, TICK_SECONDS)
    return (MAX_CATCH_UP, 0) if ticks >= MAX_CATCH_UP else (int(ticks), left_over)


@wrong("ticks_due", says="The two times together hold more than `MAX_CATCH_UP`")
def looks_for_a_stall_in_elapsed_alone(banked, elapsed):
    ticks, left_over = divmod(banked + elapsed, TICK_SECONDS)
    if elapsed // TICK_SECONDS > MAX_CATCH_UP:
        return (MAX_CATCH_UP, 0.0)
    return (int(ticks), left_over)


@right("ticks_due")
def pays_for_one_tick_at_a_time(banked, elapsed):
    banked += elapsed
    ticks = 0
    while banked >= TICK_SECONDS:
        banked -= TICK_SECONDS
        ticks += 1
    return [ticks, banked] if ticks <= MAX_CATCH_UP else [MAX_CATCH_UP, 0]


@wrong("interpolate", says="That is beyond `box`")
def sets_out_from_the_end(world):
    for mover in world.movers_near(world.view):
        dx, dy = mover.box.x - mover.previous.x, mover.box.y - mover.previous.y
        mover.shown = mover.box.shifted(dx * world.blend, dy * world.blend)


@wrong("interpolate", says="Treat y just as you treat x")
def blends_only_across(world):
    for mover in world.movers_near(world.view):
        mover.shown = mover.previous.shifted((mover.box.x - mover.previous.x) * world.blend, 0)


@wrong("interpolate", says="not from `shown`")
def adds_to_what_was_shown(world):
    for mover in world.movers_near(world.view):
        dx, dy = mover.box.x - mover.previous.x, mover.box.y - mover.previous.y
        mover.shown = mover.shown.shifted(dx * world.blend, dy * world.blend)


@wrong("interpolate", says="Change nothing but `shown`")
def moves_the_real_box(world):
    for mover in world.movers_near(world.view):
        dx, dy = mover.box.x - mover.previous.x, mover.box.y - mover.previous.y
        mover.box = mover.previous.shifted(dx * world.blend, dy * world.blend)


@wrong("interpolate", says="Every mover in `world.movers_near(world.view)` is")
def leaves_out_the_rockets(world):
    for mover in world.blocks + world.tanks + world.bullets:
        start, end = (mover.previous, mover.box)
        dx = (end.x - start.x) * world.blend
        dy = (end.y - start.y) * world.blend
        mover.shown = start.shifted(dx, dy)


@wrong("interpolate", says="Every mover gets a new `shown` in every frame")
def skips_what_stands_still(world):
    for mover in world.movers_near(world.view):
        start, end = (mover.previous, mover.box)
        if start == end:
            continue
        dx = (end.x - start.x) * world.blend
        dy = (end.y - start.y) * world.blend
        mover.shown = start.shifted(dx, dy)


@wrong("interpolate", says="Every mover gets a new `shown` in every frame")
def stops_at_what_stands_still(world):
    for mover in world.movers_near(world.view):
        start, end = (mover.previous, mover.box)
        if start == end:
            mover.shown = end
            return
        dx = (end.x - start.x) * world.blend
        dy = (end.y - start.y) * world.blend
        mover.shown = start.shifted(dx, dy)


@right("interpolate")
def goes_back_from_the_end(world):
    rest = 1 - world.blend
    for mover in world.movers():
        box, old = mover.box, mover.previous
        mover.shown = box.shifted((old.x - box.x) * rest, (old.y - box.y) * rest)


@wrong("field_to_screen", says="things slide left")
def adds_the_view(point, view):
    return Point(point.x + view.x + FIELD_AREA.x, point.y + view.y + FIELD_AREA.y)


@wrong("field_to_screen", says="does not begin at the corner of the screen")
def forgets_the_border(point, view):
    return Point(point.x - view.x, point.y - view.y)


@wrong("field_to_screen", says="has to be a Point")
def returns_a_plain_pair(point, view):
    return point.x - view.x + 4, point.y - view.y + 4


@wrong("field_to_screen", says="This view is smaller than `FIELD_AREA`")
def magnifies(point, view):
    return Point(
        (point.x - view.x) * FIELD_AREA.w / view.w + FIELD_AREA.x, point.y - view.y + FIELD_AREA.y
    )


@right("field_to_screen")
def shifts_the_area(point, view):
    x, y, _, _ = FIELD_AREA.shifted(*point).shifted(-view.x, -view.y)
    return Point(y=float(y), x=float(x))


@wrong("draw_layers", says="The interface does not scroll")
def places_only_once(canvas, world, layers):
    canvas.place(field_to_screen(Point(0, 0), world.view), FIELD_AREA)
    for layer in layers:
        for paint in layer:
            paint(canvas, world)


@wrong("draw_layers", says="where the view's corner appears")
def ignores_the_view(canvas, world, layers):
    canvas.place(Point(FIELD_AREA.x, FIELD_AREA.y), FIELD_AREA)
    for paint in [*layers.background, *layers.actors]:
        paint(canvas, world)
    canvas.place(Point(0, 0), SCREEN)
    for paint in layers.interface:
        paint(canvas, world)


@wrong("draw_layers", says="from the back to the front")
def draws_the_interface_first(canvas, world, layers):
    for paint in layers.interface:
        paint(canvas, world)
    canvas.place(field_to_screen(Point(0, 0), world.view), FIELD_AREA)
    for paint in [*layers.background, *layers.actors]:
        paint(canvas, world)


@wrong("draw_layers", says="is not a `Point`")
def places_at_a_plain_pair(canvas, world, layers):
    canvas.place((0, 0), SCREEN)


@right("draw_layers")
def places_before_every_painter(canvas, world, layers):
    field = Point(FIELD_AREA.x - world.view.x, FIELD_AREA.y - world.view.y), FIELD_AREA
    for layer, (origin, clip) in zip(layers, [field, field, (Point(0.0, 0.0), SCREEN)]):
        for paint in layer:
            canvas.place(origin=origin, clip=clip)
            paint(canvas, world)


@right("draw_layers")
def names_the_arguments(canvas, world, layers):
    canvas.place(field_to_screen(view=world.view, point=Point(0, 0)), clip=FIELD_AREA)
    for paint in layers.background + layers.actors:
        paint(canvas, world)
    canvas.place(Point(SCREEN.x, SCREEN.y), clip=SCREEN)
    for paint in layers.interface:
        paint(canvas, world)


@right("draw_layers")
def places_for_each_painter(canvas, world, layers):
    for layer in layers:
        for paint in layer:
            if layer is layers.interface:
                canvas.place(Point(0, 0), SCREEN)
            else:
                canvas.place(field_to_screen(Point(0, 0), world.view), FIELD_AREA)
            paint(canvas, world)


@wrong("move_blocks", says="drop the brackets")
def calls_opposite(world):
    for block in world.blocks:
        block.direction = block.direction.opposite()


@wrong("move_blocks", says="Do you compare `block.direction` with a word?")
def compares_the_direction_with_a_word(world):
    for block in world.blocks:
        step = block.speed if block.direction == "right" else -block.speed
        ahead = block.box.shifted(step, 0)
        if ahead.x < 0 or ahead.right > world.level.field.right:
            block.direction = block.direction.opposite
        else:
            block.box = ahead


@wrong("move_blocks", says="`moved` only returns a new box")
def compares_with_both_words(world):
    for block in world.blocks:
        ahead = block.box
        if block.direction == "right":
            ahead = block.box.shifted(block.speed, 0)
        elif block.direction == "left":
            ahead = block.box.shifted(-block.speed, 0)
        if ahead.x < 0 or ahead.right > world.level.field.right:
            block.direction = block.direction.opposite
        else:
            block.box = ahead


@wrong("draw_layers", says="nor is the view")
def takes_the_view_for_the_origin(canvas, world, layers):
    canvas.place(world.view, FIELD_AREA)
    for paint in [*layers.background, *layers.actors, *layers.interface]:
        paint(canvas, world)


@wrong("draw_layers", says="Do you place the canvas before the first painter")
def places_inside_the_loop_of_the_background(canvas, world, layers):
    for paint in layers.background:
        canvas.place(field_to_screen(Point(0, 0), world.view), FIELD_AREA)
        paint(canvas, world)
    for paint in layers.actors:
        paint(canvas, world)
    canvas.place(Point(0, 0), SCREEN)
    for paint in layers.interface:
        paint(canvas, world)


@wrong("draw_layers", says="The same layers are drawn in every frame")
def extends_the_background(canvas, world, layers):
    canvas.place(field_to_screen(Point(0, 0), world.view), FIELD_AREA)
    painters = layers.background
    painters += layers.actors
    for paint in painters:
        paint(canvas, world)
    canvas.place(Point(0, 0), SCREEN)
    for paint in layers.interface:
        paint(canvas, world)


@wrong("open_window", says="Pass on the `title`")
def shouts_the_title(title, size):
    return pygame.Window(title.title(), size, resizable=True, allow_high_dpi=True)


@wrong("run_loop", says="Only QUIT ends it")
def quits_when_any_window_closes(window, clock, frame_rate, get_events, do_frame):
    while True:
        seconds = clock.tick(frame_rate) / 1000
        events = get_events()
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            return
        do_frame(events, seconds)
        window.flip()
