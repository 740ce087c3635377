import io

import pytest
from PIL import Image

from tests.people import attribute, text


@pytest.mark.parametrize(
    ("host", "network", "public", "shared"),
    [
        ("127.0.0.1:8000", "", "", "http://127.0.0.1:8000"),
        ("localhost:8000", "http://192.168.1.20:8000", "", "http://192.168.1.20:8000"),
        ("den.local:8000", "http://192.168.1.20:8000", "", "http://den.local:8000"),
        ("localhost:8000", "", "https://cards.example", "https://cards.example"),
    ],
)
def test_links_use_the_address_that_friends_can_reach(ada, settings, host, network, public, shared):
    settings.NETWORK_URL, settings.PUBLIC_URL = network, public
    page = ada.client.get("/yukon/1", headers={"Host": host})
    assert f"{shared}/yukon/1" in attribute(page, "value")
    assert ("only on this computer" in text(page)) == ("127.0.0.1" in shared)


def test_a_deal_link_previews_with_its_title_and_a_picture_of_its_cards(ada):
    contents = attribute(ada.get("/russian/1234"), "content")
    assert "Russian · Deal 1,234" in contents
    picture = ada.get(next(url for url in contents if url.endswith(".jpg"))).content
    assert Image.open(io.BytesIO(picture)).size == (1200, 630)
    assert picture != ada.get("/russian/1235/preview.jpg").content


def test_each_shared_link_has_its_own_qr_code(ada):
    sources = [src for src in attribute(ada.get("/yukon/1"), "src") if src.endswith("qr.svg")]
    codes = {ada.get(source).text for source in sources}
    assert len(codes) == len(sources) == 2
    assert all("<svg" in code for code in codes)


def test_the_manifest_makes_the_site_installable(ada):
    manifest = ada.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}


def test_a_crash_shows_a_friendly_page_that_needs_no_database(ada, monkeypatch):
    monkeypatch.setattr("games.players.visitors.Visitor._own_device", lambda self: 1 / 0)
    ada.client.raise_request_exception = False
    page = ada.get("/")
    assert (page.status_code, "We dropped the deck" in text(page)) == (500, True)
