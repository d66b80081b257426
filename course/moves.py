"""Where the modules and names of earlier releases are now. Add a row whenever one moves."""

import ast

MOVED = {
    "game.atlas": "game.art.atlas",
    "game.autoplay": "game.bots.autoplay",
    "game.bot": "game.bots.bot",
    "game.camera": "game.classic.scrolling",
    "game.cartridge": "game.engine.cartridge",
    "game.cells": "game.geometry",
    "game.console": "game.engine.console",
    "game.debug": "game.look.debug",
    "game.defence.planner": "game.bots.planner",
    "game.demo": "game.classic.demo",
    "game.editor.changes": "game.editor.map_changes",
    "game.editor.editor": "game.editor.level_editor",
    "game.editor.files": "game.editor.level_file",
    "game.editor.hands": "game.editor.map_input",
    "game.editor.notes": "game.editor.file_comments",
    "game.editor.panel": "game.editor.side_panel",
    "game.editor.roster": "game.editor.enemy_queue",
    "game.editor.trial": "game.editor.playtest",
    "game.editor.widgets": "game.editor.buttons",
    "game.expedition.errands": "game.bots.errands",
    "game.font": "game.art.font",
    "game.keys": "game.engine.keys",
    "game.levels.files": "game.levels.reading",
    "game.levels.tiled.documents": "game.levels.tiled.json_and_xml",
    "game.levels.tiled.terrain": "game.levels.tiled.tile_layers",
    "game.look.classic": "game.look.classic_panel",
    "game.look.defence": "game.look.defence_panel",
    "game.look.expedition": "game.look.expedition_panel",
    "game.look.turrets": "game.look.defence_field",
    "game.match": "game.engine.match",
    "game.mouse": "game.engine.mouse",
    "game.navigation": "game.classic.navigation",
    "game.note": "game.engine.to_do_note",
    "game.options": "game.desktop.command_line",
    "game.panel": "game.look.key_panel",
    "game.practice": "game.screens.practice",
    "game.program": "game.engine.program",
    "game.scoreboard": "game.look.scoreboard",
    "game.screens.base": "game.screens.host",
    "game.screens.choosing": "game.screens.mode_choice",
    "game.screens.commands": "game.screens.menu_keys",
    "game.screens.guests": "game.screens.program_screens",
    "game.screens.look": "game.screens.decoration",
    "game.screens.minimap": "game.look.minimap",
    "game.screens.outing": "game.screens.playthrough",
    "game.screens.playing": "game.screens.level_scenes",
    "game.screens.theatre": "game.screens.replay_viewer",
    "game.console.program_for": "game.screens.practice.program_for",
    "game.navigation.between_lines": "game.tanks.between_lines",
    "game.navigation.nearest_cell": "game.geometry.nearest_cell",
    "game.practice.showdown_level": "game.levels.bundled.showdown_level",
    "game.levels.files.read_text": "game.levels.decoding.read_text",
    "game.screens.outing.Outing": "game.screens.playthrough.Playthrough",
    "game.screens.theatre.Theatre": "game.screens.replay_viewer.ReplayViewer",
    "game.unwritten.Attempts": "game.engine.attempts.Attempts",
    "game.unwritten.if_written": "game.steps.if_written",
}

RESPELT = {"code.HIT_HANDLERS": "code.CARTRIDGE.hit_handlers"}
"""What a notebook takes from a stage's wiring, and has to ask for in another way."""


def new_place(dotted: str) -> str:
    """Return today's name of a module, or of something in one."""
    module, _, name = dotted.rpartition(".")
    if dotted in MOVED:
        return MOVED[dotted]
    return f"{MOVED[module]}.{name}" if module in MOVED else dotted


def mended(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> ast.Import | ast.ImportFrom:
    """Return an import of one of a statement's names, from the place where that is today."""
    if isinstance(node, ast.Import):
        # Without `as`, the rest of the file spells out the old name, so a new one is no help.
        name = new_place(alias.name) if alias.asname else alias.name
        return ast.Import([ast.alias(name, alias.asname)])
    if node.level:
        return ast.ImportFrom(node.module, [alias], node.level)
    module, _, name = new_place(f"{node.module}.{alias.name}").rpartition(".")
    known_as = alias.asname or alias.name
    return ast.ImportFrom(module, [ast.alias(name, None if name == known_as else known_as)], 0)
