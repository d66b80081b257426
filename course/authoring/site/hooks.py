"""Hands the staged site to MkDocs. mkdocs.yml names this file."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from course.authoring.site.staging import staged_site
from course.curriculum.installed import COURSE

_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    site = staged_site(COURSE, offline=not _serving)
    for path, content in site.files.items():
        if original := files.get_file_from_path(path):
            files.remove(original)
        files.append(File.generated(config, path, content=content))
    config.nav = site.nav
    config.extra.update(site.extra)
    return files
