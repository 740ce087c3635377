"""Finding words in the source that no catalogue would get, in branches that no test renders too."""

import ast
import re

from django.template.base import Lexer, TokenType

MARKERS = {
    *("gettext", "ngettext", "pgettext", "gettext_lazy", "pgettext_lazy", "gettext_noop"),
    "refusal",
}
# What these are given is for the operator or the next programmer.
_OTHER_READERS = {
    *("DataPolicy", "shared", "ValueError", "log_response", "warning", "exception", "close"),
    *("startswith", "CannotStart", "attempt"),
}
_SENTENCE = re.compile(r"[A-Z][a-z]*( \S+)* [a-z{]\S*|(\{\} )?[A-Z]?[a-z]+( \S+)*[.!?…]")
_WORDS = re.compile(r"[a-z]{2} [a-z{]|\} [a-z]{2}")
_SHOWN = re.compile(r'\b(?:aria-label|alt|title|placeholder|data-news)="([^"]*)"')
_ATTRIBUTES = re.compile(r"{% block (?:table_attributes|stage_label) %}(.*?){% endblock %}")
_CLASSES = re.compile(r"{% block layout %}.*?{% endblock %}")
_SCRIPT_TEXT = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|`[^`]*`""", re.S)
_SCRIPT_WORDS = re.compile(r"^[A-Z][a-z]*[ .:…!]|[a-z]{2} [a-z]{2,} [a-z$]|\} [a-z]{3,} [a-z$]")


def in_python(source):
    """Sentences anywhere, and any words in an error or in the reader's notes."""
    return list(_unmarked(ast.parse(source), told=False))


def _unmarked(node, told):
    called = getattr(node, "func", None)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or getattr(node, "name", "") == "__str__":
        return
    if getattr(called, "id", getattr(called, "attr", "")) in MARKERS | _OTHER_READERS:
        return
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = getattr(node, "values", [node])
        text = "".join(str(it.value) if isinstance(it, ast.Constant) else "{}" for it in parts)
        if _SENTENCE.fullmatch(text) or (told and _WORDS.search(text)):
            yield text
        return
    told = told or isinstance(node, ast.Raise) or (called and ast.unparse(called) == "notes.append")
    for child in ast.iter_child_nodes(node):
        yield from _unmarked(child, told)


def in_template(source):
    kept, found, marked = [], [], False
    for token in Lexer(_ATTRIBUTES.sub(r"<\1>", _CLASSES.sub("", source))).tokenize():
        if token.token_type is TokenType.TEXT:
            kept.append("" if marked else token.contents)
        elif token.token_type is not TokenType.COMMENT:
            tag = token.contents.split()[0]
            marked = tag == "blocktranslate" or (marked and tag != "endblocktranslate")
            found += re.findall(r"""(?<!_\()(?<=[=:])["']([A-Z][a-z ][^"']*)""", token.contents)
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
