"""The coach's chance, its review, puzzles and the real table, through the real pool."""

import pytest
from playwright.sync_api import expect

from games import coach
from games.rules import Move, Visible, deal
from tests.browser.axe import faults
from tests.browser.fit import cut_off
from tests.browser.person import PHONE
from tests.help.reviewed import blundering_game


@pytest.fixture(scope="module", autouse=True)
def _warm(server):
    server.wait_for_solver()


def test_the_win_chance_follows_the_game_for_those_who_ask(player):
    chance = player.visit("/yukon/743").page.locator("#chance")
    expect(chance).to_be_hidden()
    player.prefer("Show the win chance")
    expect(chance).to_contain_text("Win chance")
    player.play("AD-F")
    expect(chance.locator('[data-for="1"]')).to_be_visible()


def test_a_review_opens_at_the_worst_mistake_draws_both_moves_and_offers_another_try(player):
    number, moves = blundering_game()
    player.resume(f"/yukon/{number}", f"{moves} resign")
    lesson = player.page.locator(".lesson-of").first
    expect(lesson).to_be_visible()
    position = deal("yukon", number)
    for move in moves.split()[: int(lesson.get_attribute("data-frame"))]:
        position = position.play(Move.parse(move))
    player.sees(position)
    assert (faults(player), cut_off(player)) == ([], [])
    lesson.get_by_role("button", name="Try again").click()
    expect(player.button("Hint")).to_be_visible()
    player.sees(position)
    player.page.go_back()
    expect(player.page.locator(".arrows .shaft")).to_have_count(2)


def test_a_puzzle_is_played_on_the_board_and_can_show_its_answer(player):
    player.visit("/puzzles").press("Easy")
    assert faults(player) == []
    player.press("Show me")
    task = player.page.locator("#task")
    while move := task.get_attribute("data-move"):
        player.until(lambda: player.marked("hinted"), {move[:2]})
        player.play(move)
    expect(task).to_contain_text("That’s the way")
    player.press("Next")
    expect(task).to_contain_text("Turn a card")


def test_on_a_phone_a_real_table_is_picked_and_then_each_card_that_turns(people):
    player, table = people(size=PHONE, touch=True).visit("/solve"), deal("yukon", 743)
    for card in (card for column in table.columns for card in column.up):
        player.page.locator(f'.deck [data-pick="{card}"]').dispatch_event("click")
    assert (faults(player), cut_off(player)) == ([], [])
    player.press("Solve")
    line = coach.advise(Visible.of(table)).moves
    expect(player.page.locator("#move-list li")).to_have_count(len(line))
    assert (faults(player), cut_off(player)) == ([], [])
    unseen = set(Visible.of(table).unseen)
    for move in line:
        table = table.play(move)
    [turned] = unseen - set(Visible.of(table).unseen)
    player.page.get_by_role("link", name=turned.name, exact=True).tap()
    expect(player.page.locator(".pick")).to_have_count(20)
    player.sees(table)
    player.page.get_by_role("link", name="Change the cards").tap()
    expect(player.page.locator(f'.piles [data-pick="{turned}"]')).to_be_visible()
