"""Adds the live parts to the site, where they can be built. mkdocs.yml names this file."""

import logging

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from course.authoring.site.live import NoScripts, fingerprint, has_node, live_files

log = logging.getLogger("mkdocs.hooks.live")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    if not has_node():
        log.info("Node is not installed, so pictures stand in for the game and the editor.")
        return files
    try:
        live = live_files()
    except NoScripts as error:
        log.warning("Pictures stand in for the game and the editor. %s", error)
        return files
    for path, content in live.items():
        files.append(File.generated(config, f"live/{path}", content=content))
    # The scripts pass the version on, so that a browser's cache never mixes two releases.
    version = fingerprint(content for _, content in sorted(live.items()))
    script = ExtraScriptValue(f"live/live.js?v={version}")
    script.type = "module"
    config.extra_javascript.append(script)
    config.extra_css.append(f"live/live.css?v={version}")
    return files
