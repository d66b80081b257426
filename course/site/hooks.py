"""Hands the site's pages and menu to MkDocs. mkdocs.yml names this file."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from course.site.navigation import navigation
from course.site.pages import site_pages


def on_files(files: Files, config: MkDocsConfig) -> Files:
    pages = site_pages()
    for path, content in pages.items():
        if original := files.get_file_from_path(path):
            files.remove(original)
        files.append(File.generated(config, path, content=content))
    config.nav = navigation(pages)
    return files
