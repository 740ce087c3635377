"""Mail through a real SMTP server on loopback, with a certificate of its own."""

import asyncio
import socket
import ssl
import threading
from contextlib import contextmanager

import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from tests.people import Person, text
from yukon_site import services


class Postbox:
    def __init__(self):
        self.letters = []

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos == ["gone@cards.example"]:
            return "550 No such mailbox"
        encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.letters.append((encrypted, session.authenticated, envelope))
        return "250 OK"


@contextmanager
def mail_server(authority, scheme):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    box, loop, at_once = Postbox(), asyncio.new_event_loop(), scheme == "smtps"

    def session():
        return SMTP(
            box,
            hostname="localhost",
            tls_context=None if at_once else tls,
            auth_require_tls=not at_once,
            authenticator=lambda *said: AuthResult(success=said[-1] == (b"yukon", b"p@ss")),
        )

    server = loop.run_until_complete(
        loop.create_server(session, "127.0.0.1", 0, ssl=tls if at_once else None)
    )
    (thread := threading.Thread(target=loop.run_forever)).start()
    try:
        yield server.sockets[0].getsockname()[1], box.letters
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        server.close()


@pytest.fixture
def ask(db, settings, monkeypatch):
    """Asks for a reset on a site whose YUKON_MAIL_URL is the one given."""
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://cards.example"
    Person().register("Ada", email="a@cards.example")

    def asking(url, email="a@cards.example"):
        monkeypatch.setenv("YUKON_MAIL_URL", url)
        for name, value in services.mail().items():
            setattr(settings, name, value)
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        return Person().submit("/account/reset", email=email)

    return asking


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtps"])
def test_a_reset_link_goes_over_tls_to_a_trusted_server_only(ask, scheme, tmp_path, monkeypatch):
    authority = trustme.CA()
    with mail_server(authority, scheme) as (port, letters):
        url = f"{scheme}://yukon:p%40ss@127.0.0.1:{port}"
        assert (ask(url).status_code, letters) == (503, [])
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert "on its way" in text(ask(url))
    ((encrypted, signed_in, letter),) = letters
    assert (encrypted, signed_in, letter.rcpt_tos) == (True, True, ["a@cards.example"])
    assert b"https://cards.example/account/reset/" in letter.content


@pytest.mark.parametrize("email", ["a@cards.example", "nobody@cards.example"])
def test_a_failure_to_send_is_admitted_whether_or_not_the_account_exists(ask, email):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        page = text(ask(f"smtp://127.0.0.1:{deaf.getsockname()[1]}", email))
    assert ("could not send mail" in page, "on its way" in page) == (True, False)


def test_a_refused_address_is_told_to_the_operator_alone(ask, caplog):
    Person().register("Ben", email="gone@cards.example")
    with mail_server(trustme.CA(), "smtp") as (port, _):
        url = f"smtp://127.0.0.1:{port}"
        known, unknown = (ask(url, f"{name}@cards.example") for name in ("gone", "nobody"))
    assert (known.status_code, text(known)) == (unknown.status_code, text(unknown))
    assert "No such mailbox" in caplog.text
