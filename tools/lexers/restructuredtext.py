# mypy: disable-error-code="import-untyped, import-not-found, misc"
"""Asks docutils which words of a reStructuredText file are running text."""

import re
from typing import Any

from by_words import CodedText
from docutils import frontend, nodes, utils
from docutils.parsers import rst
from pieces import Pieces

# Sphinx's directives whose body is more reStructuredText. docutils treats any other as an error,
# and so its body as no running text.
SPHINX_DIRECTIVES = (
    "attribute class classmethod data decorator deprecated describe envvar exception function "
    "glossary macro member method module only option property seealso staticmethod todo type "
    "versionadded versionchanged versionremoved"
)
NO_PROSE = (
    nodes.FixedTextElement,
    nodes.literal,
    nodes.problematic,
    nodes.system_message,
    nodes.math,
    nodes.title_reference,
    nodes.substitution_reference,
    nodes.target,
    nodes.citation_reference,
    nodes.footnote_reference,
    nodes.label,
    nodes.option_group,
)


class Container(rst.Directive):
    has_content = True

    def run(self) -> list[Any]:
        node = nodes.container()
        on_first_line = self.content_offset < self.lineno
        # The first line holds a signature or a version. Only `seealso` and `todo` start at once.
        skipped = int(on_first_line and self.name not in ("seealso", "todo"))
        self.state.nested_parse(self.content[skipped:], self.content_offset + skipped, node)
        return [node]


for name in SPHINX_DIRECTIVES.split():
    for domain in ("", "py:", "c:", "cpp:", "js:"):
        rst.directives.register_directive(domain + name, Container)


def running_text(node: Any) -> str:
    if isinstance(node, (nodes.Text, nodes.comment)):
        return str(node.astext())
    if isinstance(node, NO_PROSE) or (isinstance(node, nodes.reference) and "refname" in node):
        return ""
    if isinstance(node, nodes.reference) and node.get("refuri") == node.astext():
        return ""
    return " ".join([node.get("alt", ""), *map(running_text, node.children)])


def restructuredtext(text: str) -> Pieces:
    # docutils silently drops the first row of a simple table if its first cell is empty.
    if re.search(r"\n\n( *)=+(?: +=+)+\n\1 ", text):
        return None
    # Names of directives, options, roles and URL schemes, and the keywords that options take.
    coded = CodedText(
        text, r"\.\. +(?:\|.*\| +)?[\w:-]+ ?::|^ *:(?:align|widths):.*|:[\w:.+-]+:|\w+://"
    )
    settings = frontend.get_default_settings(rst.Parser)
    settings.report_level = settings.halt_level = utils.Reporter.SEVERE_LEVEL + 1
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.syntax_highlight = "none"
    document = utils.new_document("", settings)
    rst.Parser().parse(coded.text, document)
    for message in document.findall(nodes.system_message):
        if message["level"] >= utils.Reporter.ERROR_LEVEL and "Unknown " not in message.astext():
            return None
    return coded.pieces(coded.codes_in(running_text(document)))
