"""Finding words in the source that no catalogue would get, in branches that no test renders too."""

import ast
import re

from django.template.base import Lexer, TokenType

MARKERS = {"gettext", "ngettext", "pgettext", "gettext_lazy", "gettext_noop"}
# What these are given is for the operator, the database or the next programmer.
_OTHER_READERS = {
    *("Chore", "DataPolicy", "shared", "ValueError", "TypeError", "log_response"),
    *("warning", "exception", "compile", "execute", "take_turn", "split"),
}
_WORDS = re.compile(r"[A-Za-z’']{2}[,.:;]? [A-Za-z{?]|\} [a-z]{2}|^[A-Z][a-z]+[.!…]$")
_SHOWN = re.compile(r'\b(?:aria-label|alt|title|placeholder|data-news)="([^"]*)"')
_ATTRIBUTES = re.compile(r"{% block (?:layout|table_attributes|stage_label) %}(.*?){% endblock %}")
_SCRIPT_TEXT = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|`[^`]*`""", re.S)
_SCRIPT_WORDS = re.compile(
    r"(?:^|\} |[.:] )[A-Z][a-z]+(?:[ .:…]|$)|[a-z]{2} [a-z]{2,} [a-z$]|\} [a-z]{3}"
)


def in_python(source):
    """The nodes of the strings that read like words."""
    return list(_unmarked(ast.parse(source)))


def _unmarked(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.FunctionDef) and node.name == "__str__":
        return
    called = getattr(node, "func", None)
    if getattr(called, "id", getattr(called, "attr", "")) in MARKERS | _OTHER_READERS:
        return
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = getattr(node, "values", [node])
        text = "".join(
            str(each.value) if isinstance(each, ast.Constant) else "{}" for each in parts
        )
        if _WORDS.search(text) and not re.match(r"\s*(<|[A-Z]{3,}\b|\^|\(\?)", text):
            yield node
        return
    for child in ast.iter_child_nodes(node):
        yield from _unmarked(child)


def in_template(source):
    kept, found, marked = [], [], False
    for token in Lexer(_ATTRIBUTES.sub(r"<\1>", source)).tokenize():
        if token.token_type is TokenType.TEXT:
            kept.append("" if marked else token.contents)
        elif token.token_type is not TokenType.COMMENT:
            tag = token.contents.split()[0]
            marked = tag == "blocktranslate" or (marked and tag != "endblocktranslate")
            found += re.findall(r"""(?<!_\()(?<=[=:])["']([A-Z][a-z][^"']*)""", token.contents)
            kept.append(" ")
    html = re.sub(r"<(kbd|code|pre)\b.*?</\1>|&\w+;|<!--.*?-->", "", "".join(kept), flags=re.S)
    shown = [*_SHOWN.findall(html), *re.split(r"<[^>]*>", html)]
    return found + [
        text.strip() for text in shown if re.search("[A-Za-z][a-z]", text.replace("Yukon", ""))
    ]


def in_script(source):
    found = []
    for text in _SCRIPT_TEXT.finditer(source):
        before = source[: text.start()]
        marked = re.search(r"""(gettext|Error)\(\s*("[^"\n]*",\s*)?$""", before[-300:])
        if text[0][0] != "/" and not marked and _SCRIPT_WORDS.search(text[0][1:-1]):
            found.append(text[0])
    return found
