"""Joining ES modules into one, so that a page needs a few requests and the site no build tools.

It knows only the forms that this site's formatted source uses, and refuses any other. Each module
becomes a function that runs once for the page, whichever bundles hold it.
"""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable

_IMPORT = re.compile(r'^import (?:(\{[\w\s,]*\}) from )?"([^"]+)";$', re.M)
_EXPORT = re.compile(
    r"^export (?=(?:const|class|function\*?|async function) (?:\{ |\[)?(\w+(?:, \w+)*))", re.M
)
_UNKNOWN = re.compile(r"^(?:import|export|await) .*|.*\bimport\(.*", re.M)
_COMMENT = re.compile(r"^ *//.*|(?<![^\s(])/\*\*.*?\*/", re.M)
_LONG_COMMENT = re.compile(r"^ */\*\*$.*?\*/", re.M | re.S)
_REGISTRY = "const $modules = (globalThis.yukonModules ??= {});"

Read = Callable[[str], str]


class CannotLink(Exception):
    pass


def needed_by(entries: Iterable[str], read: Read, given: Collection[str] = ()) -> list[str]:
    """In the order in which a browser would run them, without those `given` by other bundles."""
    order: list[str] = []

    def visit(name: str, through: tuple[str, ...]) -> None:
        if name in through:
            raise CannotLink(f"These modules import each other: {', '.join(through)}")
        if name not in order and name not in given:
            for _, path in _IMPORT.findall(read(name)):
                visit(_beside(name, path), (*through, name))
            order.append(name)

    for entry in entries:
        visit(entry, ())
    return order


def link(modules: Iterable[str], read: Read) -> str:
    return "\n".join([_REGISTRY, *(_as_function(name, read(name)) for name in modules)])


def _as_function(name: str, source: str) -> str:
    def binding(found: re.Match[str]) -> str:
        names, path = found.groups()
        taken = f'$modules["{_beside(name, path)}"]'
        return f"const {names.replace(' as ', ': ')} = {taken};" if names else ""

    source = _COMMENT.sub("", _LONG_COMMENT.sub("", source))
    exports = ", ".join(_EXPORT.findall(source))
    body = _EXPORT.sub("", _IMPORT.sub(binding, source))
    if unknown := _UNKNOWN.search(body):
        raise CannotLink(f"{name} has a form that cannot be bundled: {unknown[0]}")
    lines = "\n".join(filter(None, map(str.strip, body.split("\n"))))
    return f'$modules["{name}"] ??= (() => {{\n{lines}\nreturn {{ {exports} }};\n}})();'


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
