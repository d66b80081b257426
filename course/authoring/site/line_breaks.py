"""A Markdown extension: a line may end after a folder of a long path, and never inside `--mine`."""

import re

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor

PLAIN_CODE = re.compile(r"<code>[^<]*</code>")
FOLDER = re.compile(r"(?<=\w)/(?=\w|&lt;)")
OPTION = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


class _Breaks(Postprocessor):
    def run(self, text: str) -> str:
        return PLAIN_CODE.sub(_with_line_breaks, text)


def _with_line_breaks(code: re.Match[str]) -> str:
    return OPTION.sub(r'<span class="option">\g<0></span>', FOLDER.sub("/<wbr>", code[0]))


class LineBreaks(Extension):
    """mkdocs.yml names this."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(_Breaks(md), "line_breaks", priority=0)
