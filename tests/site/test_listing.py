"""What search engines and link previews are told."""

import re
from xml.etree import ElementTree

import pytest
from django.test import Client

from games.rated.models import Rating
from games.site.listing import canonical_paths
from tests.clubs.founding import found_club
from tests.daily.days import golden_days
from tests.golden import DEAL
from tests.people import Person, attribute, text
from tests.supply import fill_puzzles, fill_supply

SITE = "http://testserver"


def meta(page, name):
    return re.findall(rf'<meta[^>]* (?:name|property)="{name}"[^>]* content="([^"]*)"', page.text)


def canonical(page):
    return re.findall(r'rel="canonical" href="([^"]*)"', page.text)


def test_each_page_of_the_sitemap_is_its_own_canonical_with_its_own_title(ada):
    fill_supply(casual_deals=1)
    fill_puzzles()
    listed = [each.text for each in ElementTree.fromstring(ada.get("/sitemap.xml").text).iter()]
    listed = [each.removeprefix(SITE) for each in listed if each and each.startswith(SITE)]
    assert {"/", "/about?lang=fr", "/daily/yukon", "/rules/russian?lang=es"} < set(listed)
    titles = []
    for path in [*(each for each in listed if "?" not in each), "/solve?lang=de"]:
        page = Client().get(path)
        assert (canonical(page), meta(page, "robots")) == ([SITE + path], []), path
        titles += re.findall("<title>(.*?)</title>", page.text)[:1]
    assert len(set(titles)) == len(titles)
    assert [each for each in titles if "olit" not in each] == ["Privacy · Yukon"]
    assert f"Sitemap: {SITE}/sitemap.xml" in ada.get("/robots.txt").text


def test_a_page_for_search_names_nobody_and_its_leaderboard_is_not_for_search(db, clock):
    fill_supply(casual_deals=1)
    fill_puzzles()
    golden_days(10, 11)
    ada = Person("Adalheid")
    ada.post("/me/audience", audience="anyone")
    Rating.objects.create(player=ada.player, points=1500, games=10)
    for seconds in (24 * 3600, 0):
        ada.arrange_daily()
        ada.play("AD-F")
        clock.shift(seconds)
    traces = "Adalheid", ada.player.public_id, ada.address
    crawler = Person().travel_to("Asia/Baku").client
    for path in canonical_paths():
        page = crawler.get(path)
        assert canonical(page), path
        assert [each for each in traces if each in page.text] == [], path

    assert "Adalheid" in (calendar := crawler.get("/daily?month=2030-02")).text
    assert canonical(calendar) == []

    forbidden = re.findall(r"Disallow: /\*(\S+)", ada.get("/robots.txt").text)
    for path, times in [("/daily/yukon", 2), ("/rated", 1)]:
        (query,) = attribute(Client().get(path), "hx-get")
        assert query.startswith(tuple(forbidden))
        for page in Client().get(path + query, HTTP_HX_REQUEST="true"), Person("Ben").get(path):
            assert text(page).count("Adalheid") == times
            assert (meta(page, "robots"), canonical(page)) == (["noindex, nofollow"], [])


def test_other_addresses_of_a_public_page_name_it(ada):
    assert canonical(ada.get("/rules", utm_source="mail")) == [f"{SITE}/rules/yukon"]


def test_games_profiles_clubs_and_invitations_stay_out_of_search(ada):
    ada.arrange_deal(DEAL)
    ada.play("AD-F")
    club = found_club(ada)
    private = ["/", ada.address, ada.player.get_absolute_url(), club.get_absolute_url(), "/nowhere"]
    pages = [ada.get(path) for path in (*private, "/solve?game=x")]
    links = f"/club/join/{club.invite_code}", f"/invite/{ada.player.invite_code}"
    for page in [*pages, *map(Client().get, links)]:
        assert (meta(page, "robots"), canonical(page)) == (["noindex, nofollow"], [])


@pytest.mark.parametrize(("asks_for", "reads"), [("", "de"), ("*", "de"), ("fr", "fr")])
def test_a_links_preview_is_in_its_senders_language_and_its_page_in_the_readers(
    ada, asks_for, reads
):
    ada.submit("/me/language", language="de")
    (link,) = [each for each in attribute(ada.get("/friends"), "value") if "/invite/" in each]
    page = Client().get(link, headers={"Accept-Language": asks_for})
    assert (meta(page, "og:url"), page["Content-Language"]) == ([link], reads)
    assert "lädt Sie" in meta(page, "og:title")[0]


def test_a_shared_deals_link_can_be_pasted(ada):
    assert ada.get("/deal", number=f"{SITE}{DEAL}?lang=de").redirect_chain[0][0] == DEAL


def test_the_privacy_page_counts_this_sites_backups(ada, settings):
    settings.DAILY_BACKUPS = 30
    assert "last 30 daily backups" in text(ada.get("/privacy"))
    settings.DAILY_BACKUPS = 0
    assert "daily backup" not in text(ada.get("/privacy"))
