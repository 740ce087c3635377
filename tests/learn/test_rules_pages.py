"""The rules pages, and the truth of what their words and diagrams claim."""

import re
from unittest import mock

import pytest

from games.learn.diagrams import Diagram
from games.learn.templatetags import diagrams
from games.rules import Card, IllegalMove, Move, deal
from games.rules.automatic import finishing_moves
from games.rules.variants import VARIANTS
from games.solver import Verdict, solve, winnability
from games.solver.winnability import Counts, shares_of

pytestmark = pytest.mark.django_db
every_variant = pytest.mark.parametrize("variant", VARIANTS)


def page(client, variant):
    return client.get(f"/rules/{variant}").text


def diagram_about(client, variant, words):
    """The diagram that the page really draws over the caption with these words."""
    with mock.patch.object(diagrams, "render_to_string", return_value="") as draw:
        page(client, variant)
    drawn = (call.args[1] for call in draw.call_args_list)
    return next(each["diagram"] for each in drawn if words in each["caption"])


def hidden(position):
    return sum(len(column.down) for column in position.columns)


def publish(monkeypatch, **counts):
    shares = shares_of(Counts(sum(counts.values()), seconds=1, **counts))
    monkeypatch.setattr(winnability, "shares", lambda key: shares)


def test_the_bare_address_explains_yukon(client):
    assert "<h1>How to play Yukon</h1>" in client.get("/rules").text


def test_an_unknown_variant_has_no_rules_page(client):
    assert client.get("/rules/spider").status_code == 404


@every_variant
def test_a_page_marks_its_tab_and_offers_a_game_and_the_lesson(client, variant):
    html = page(client, variant)
    assert f'<a href="/rules/{variant}" aria-current="page">' in html
    assert f'href="/{variant}"' in html
    assert 'href="/learn"' in html


@every_variant
def test_every_link_within_a_page_leads_to_exactly_one_place(client, variant):
    html = page(client, variant)
    for anchor in set(re.findall(r'href="#([^"]+)"', html)):
        assert html.count(f' id="{anchor}"') == 1, anchor


@every_variant
def test_a_page_has_no_inline_style_or_script(client, variant):
    assert not re.search(r"<style| style=|<script(?![^>]* src=)", page(client, variant))


@every_variant
def test_every_figure_has_a_labelled_picture_and_a_caption(client, variant):
    figures = re.findall(r"<figure.*?</figure>", page(client, variant), re.DOTALL)
    assert len(figures) >= 4
    for figure in figures:
        assert re.search(r'role="img" aria-label="[^"]+"', figure)
        assert re.search(r"<figcaption>.+</figcaption>", figure, re.S)


def test_the_figures_come_from_the_study(client, monkeypatch):
    publish(monkeypatch, winnable=1500, unwinnable=400, unknown=100)
    html = page(client, "yukon")
    assert "2,000 deals" in html
    assert "<dt>Winnable</dt><dd>75.0%" in html
    assert "<dt>Unwinnable</dt><dd>20.0%" in html
    assert "<dt>Unknown</dt><dd>5.0%" in html
    assert "between 73.1% and 81.7%" in html


def test_a_rare_loss_is_not_rounded_away(client, monkeypatch):
    publish(monkeypatch, winnable=9998, unwinnable=2, unknown=0)
    html = page(client, "cells")
    assert "<dd>99.98%" in html
    assert "<dd>0.02%" in html


def test_a_variant_that_was_never_studied_says_so(client, monkeypatch):
    monkeypatch.setattr(winnability, "shares", {}.__getitem__)
    assert "not yet measured" in page(client, "alaska")


def test_the_study_agrees_that_cells_is_the_kindest_and_most_russian_deals_are_lost():
    assert max(VARIANTS, key=lambda key: winnability.shares(key).winnable) == "cells"
    assert winnability.shares("russian").unwinnable > 0.5


def test_the_steps_for_a_real_deck_give_the_columns_of_a_deal():
    klondike = [(down, 1) for down in range(7)]
    dealt = [(down, up + 4 if down else up) for down, up in klondike]
    assert dealt == [(len(down), len(up)) for down, up in deal("yukon", 1).columns]


def test_a_diagram_cannot_show_an_illegal_move():
    with pytest.raises(IllegalMove):
        Diagram.parse(VARIANTS["russian"], "? 9C / TH", "9C-2").frames()


def test_a_diagram_marks_the_block_and_where_it_lands():
    first, then, after = Diagram.parse(VARIANTS["yukon"], "4H / ? KS / 5C", "4H-3 KS-1").frames()
    assert 'data-card="4H" data-mark="block"' in first.columns
    assert 'data-card="5C" data-mark="landing"' in first.columns
    assert 'data-pile="1" data-mark="landing"' in then.columns
    assert re.findall(r'"(\w+)" data-mark', after.columns) == ["KS"]


def test_a_picture_is_described_in_words():
    (frame,) = Diagram.parse(VARIANTS["yukon"], "? ? 9C 2H / ").frames()
    assert frame.label == "Column 1: 2 face down, 9 of clubs, 2 of hearts. Column 2: empty."


@pytest.mark.parametrize(
    ("variant", "caption", "rival", "turned_by_rival", "turned"),
    [
        ("yukon", "Either red 7", "7D-2", 1, 1),
        ("yukon", "would turn nothing", "JH-3", 0, 1),
        ("yukon", "either black 9", "8H-2", 1, 2),
        ("alaska", "either move turns", "9S-1", 1, 1),
        ("alaska", "The Ace could go home", "AD-F", 0, 1),
    ],
)
def test_the_other_move_in_a_caption_is_legal_and_turns_what_it_says(
    client, variant, caption, rival, turned_by_rival, turned
):
    start, *_, end = diagram_about(client, variant, caption).positions()
    assert hidden(start) - hidden(start.play(Move.parse(rival))) == turned_by_rival
    assert hidden(start) - hidden(end) == turned


def test_the_jack_can_still_move_after_riding_on_the_five(client):
    end = diagram_about(client, "yukon", "still free to move").positions()[-1]
    assert Move.parse("JH-3") in end.legal_moves()


def test_the_wrong_nine_leaves_the_ten_with_no_move(client):
    after = diagram_about(client, "yukon", "either black 9").start.play(Move.parse("8H-2"))
    assert Card.parse("TD") not in {move.card for move in after.legal_moves()}


def test_sending_the_queen_home_loses_and_holding_her_back_wins(client):
    start, held_back = diagram_about(client, "yukon", "last eleven cards").positions()
    assert start.home == 52 - 11
    assert solve(start.play(Move.parse("QD-F")), 10).verdict == Verdict.UNWINNABLE
    assert finishing_moves(held_back)


def test_the_russian_knot_alone_loses_a_game_that_is_otherwise_won(client):
    knot = " ".join(map(str, diagram_about(client, "russian", "A knot").start.columns[0].up))

    def verdict(hearts):
        columns = f"KH QH JH TH 9H / {hearts}"
        ending = Diagram.parse(VARIANTS["russian"], columns, home="KC KD 5H KS").start
        return solve(ending, 10).verdict

    assert verdict(knot) == Verdict.UNWINNABLE
    assert verdict("8H 7H 6H") == Verdict.WINNABLE


def test_a_variant_that_was_always_won_still_has_an_interval(ada):
    assert "between 99.98% and 100.00%" in ada.get("/rules/cells").text
