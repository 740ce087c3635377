"""What the settings take from outside: the data folder, the secret key, the public address."""

import ipaddress
import os
import re
import secrets
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from dotenv.parser import parse_stream

from yukon_site.commands import CommandError
from yukon_site.ops import disk

# How `yukon serve` passes the network address that it found to its workers.
NETWORK_URL = "YUKON_FOUND_NETWORK_URL"
# How `make run` makes itself known.
BY_MAKE = "YUKON_STARTED_BY_MAKE"
# How `yukon serve --url` makes itself known to the settings, in every worker.
BY_URL_OPTION = "YUKON_STARTED_WITH_URL"
USUAL_BACKUPS = 7
_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:.]+")


def command_with(option: str, value: object) -> str:
    """How to start the site with an option, in the way that it was started this time."""
    return f"{'make run' if BY_MAKE in os.environ else 'yukon serve'} {as_typed(option, value)}"


def as_typed(option: str, value: object) -> str:
    """The option alone, for advice that must not drop the others."""
    return f"{option.upper()}={value}" if BY_MAKE in os.environ else f"--{option} {value}"


def url_as_typed(url: str) -> str:
    """Another public address, given in the way that this one was."""
    by_variable = os.environ.get("YUKON_URL") and BY_URL_OPTION not in os.environ
    return f"YUKON_URL={url}" if by_variable else as_typed("url", url)


def read_file(path: Path) -> None:
    """Take the settings from a file. A line that was skipped could mean another database."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except OSError as error:
        raise CommandError(f"cannot read the settings in {path} ({error.strerror})") from None
    except UnicodeError:
        raise CommandError(f"{path} is not text in UTF-8") from None
    for name, value, (text, start), malformed in lines:
        if malformed or (name and (value is None or "\0" in text)):
            # An entry's text begins with the blank lines before it.
            line = start + text.removesuffix(text.lstrip()).count("\n")
            raise CommandError(f"line {line} of {path} should look like NAME=value")
        if name and value is not None:
            os.environ[name] = value


def data_folder() -> Path:
    """The folder for the database and the key, created private on first use."""
    chosen = os.environ.get("YUKON_DATA_DIR") or platformdirs.user_data_dir("yukon", False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise CommandError(
            f"cannot write to the data folder {folder} ({error.strerror}); "
            "set YUKON_DATA_DIR to a folder of your own"
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("YUKON_SECRET_KEY"):
        return key
    path = key_file(folder)
    try:
        if not path.exists():
            write_key(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as error:
        raise CommandError(f"cannot use the secret key {path} ({error.strerror})") from None
    if not key:
        raise CommandError(f"the secret key {path} is empty; delete it to get a new one")
    return key


def key_file(folder: Path) -> Path:
    return folder / "secret_key"


def write_key(path: Path, key: str) -> None:
    # A temporary file is private, and the rename means that a crash leaves no half key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(key + "\n")
        disk.sync(file)
    Path(file.name).replace(path)


def public_url() -> str:
    """`YUKON_URL` as browsers write an origin, or nothing."""
    typed = os.environ.get("YUKON_URL", "").strip()
    if not typed.rstrip("/"):
        return ""
    if url := origin(typed):
        return url
    scheme, _, rest = typed.partition("://") if "://" in typed else ("https", "", typed)
    meant = origin(f"{scheme}://{re.split('[/?#]', rest)[0]}")
    if not meant:
        fault = "is not a web address; give one like"
    elif "://" in typed:
        fault = "has a path, but Yukon needs a whole host name to itself; use"
    else:
        fault = "does not start with https://; use"
    advice = url_as_typed(meant or "https://yukon.example.org")
    raise CommandError(f"the public address {typed!r} {fault} {advice}")


def origin(url: str) -> str:
    """As browsers write it, or nothing if it is more or less than a scheme, a host and a port."""
    url = url.rstrip("/").lower()
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        valid = parts.scheme in _USUAL_PORTS and _HOST.fullmatch(host) and parts.port != 0
    except ValueError:
        return ""
    if not valid or "@" in url or url != f"{parts.scheme}://{parts.netloc}":
        return ""
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"


def number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip()
    if text and not (text.isdecimal() and len(text) < 12):
        raise CommandError(f"{name} is {text!r}; it should be a whole number, 0 or more")
    return int(text) if text else default


def networks(name: str) -> list[str]:
    """Addresses or ranges, separated by commas."""
    found = os.environ.get(name, "").replace(",", " ").split()
    try:
        return [str(ipaddress.ip_network(each, strict=False)) for each in found]
    except ValueError as error:
        raise CommandError(f"{name} should list addresses, like 127.0.0.1,::1: {error}") from None
