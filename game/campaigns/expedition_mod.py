"""Expedition as a journey: keys and gates, targets, rescues, secrets, checkpoints and ten maps."""

from dataclasses import replace
from functools import partial

from game import palette
from game.engine.cartridge import Cartridge
from game.expedition import checkpoints, garrison, landmarks, quest
from game.expedition.locks import locked_out
from game.levels.words import number_between
from game.look.quest_field import with_quest_look
from game.modes import EXPEDITION, FULL_GAME_LEVELS
from game.pick_ups import PickUpKind
from game.steps import AddPoints, Overlaps

KEY = PickUpKind(landmarks.KEY, "Opens one gate", "K", palette.GOLD, quest.take_key)


def with_quests(
    game: Cartridge, overlaps: Overlaps, add_points: AddPoints, make_entity: garrison.MakeEntity
) -> Cartridge:
    """Return `game` with the rules that an Expedition level's objects and settings switch on."""

    def rules(expedition: Cartridge) -> Cartridge:
        reserves = partial(garrison.call_up_reserves, make_entity=make_entity)
        work = partial(garrison.work_buildings, make_entity=make_entity)
        visit = partial(quest.visit_landmarks, overlaps=overlaps, add_points=add_points)
        reach = partial(checkpoints.reach_checkpoints, overlaps=overlaps)
        return (
            with_quest_look(expedition)
            .with_setup(garrison.raise_buildings, quest.begin_quest, after="populate")
            .with_setup(reserves, garrison.toughen_enemies, after=quest.begin_quest)
            .with_setup(checkpoints.plant_flags)
            .with_step(checkpoints.fall_back, before="respawn_players")
            .with_step(work, after="pull_trigger")
            .with_step(visit, reach, after="collect_pick_ups")
            .with_step(quest.advance_quest, before="credit_kills")
        )

    for kind in landmarks.OBJECTS:
        game = game.with_object(kind._replace(journey_only=True))
    problems = game.reachable and partial(locked_out, reachable=game.reachable)
    mode = replace(
        EXPEDITION,
        levels=FULL_GAME_LEVELS / EXPEDITION.name,
        problems=problems,
        settings=("toughness", "reserves"),
    )
    return (
        game.with_tile(landmarks.ROCK)
        .with_tile(landmarks.CRACK)
        .with_pick_up(KEY)
        .with_setting("toughness", number_between(1, 1000))
        .with_setting("reserves", number_between(1, 1000))
        .with_setting("briefing")
        .with_mode(mode, rules)
    )
