"""Hands the site's pages and menu to MkDocs. mkdocs.yml names this file."""

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from course.authoring.site.navigation import navigation
from course.authoring.site.pages import site_pages

PLAIN_CODE = re.compile(r"<code>[^<]*</code>")
FOLDER = re.compile(r"(?<=\w)/(?=\w|&lt;)")
OPTION = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    pages = site_pages()
    for path, content in pages.items():
        if original := files.get_file_from_path(path):
            files.remove(original)
        files.append(File.generated(config, path, content=content))
    config.nav = navigation(pages)
    return files


def on_page_content(html: str, **_: object) -> str:
    return PLAIN_CODE.sub(_with_line_breaks, html)


def _with_line_breaks(code: re.Match[str]) -> str:
    """Let a line end after a folder of a long path, and never in the middle of `--mine`."""
    return OPTION.sub(r'<span class="option">\g<0></span>', FOLDER.sub("/<wbr>", code[0]))
