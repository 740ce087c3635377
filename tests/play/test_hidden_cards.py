"""Shuffle a position's face-down and undrawn cards, and every byte sent for it stays the same."""

import random
import re
from itertools import cycle, product

import pytest

from games.play.feeds import BoardFeed
from games.play.models import Game
from games.push.delivering import send_due_pushes
from games.races.screen.feeds import ScreenFeed
from games.rules import Record, Visible
from games.rules.cards import DECK
from games.rules.variants import VARIANTS
from tests.golden import LINE
from tests.people import Person, cards
from tests.races.racing import begin, create, wait
from tests.rules.games import random_positions, with_hidden_cards_shuffled
from tests.suggestions.helping import answer, ask, panel_of, suggest
from tests.supply import fill_supply, supply_golden_deal

_RANDOM_BY_DESIGN = re.compile(r'(name="(?:csrfmiddlewaretoken|id)" value=")[^"]*')


def everything_sent(position, player, spectator, published):
    """All that both are sent while the player does whatever turns no card over."""
    published.clear()
    sent = [player.open_layout(str(Record(position)))]
    address = player.address
    feed = BoardFeed.open(spectator.cookies, player.game.public_id)
    hidden = Visible.of(position).unseen
    # The rules' own tests try every card with every pile.
    for card, to in zip(sorted(hidden), cycle(["1", "4", "F", "C1"])):
        sent.append(player.send(f"{card}-{to}"))
    sent += [player.send("finish"), player.send("undo", version=7)]
    for move in position.legal_moves():
        if Visible.of(position.play(move)).unseen == hidden:
            sent += [player.send(str(move), id=f"{move}"), player.send("undo", id=f"{move}")]
            sent += [player.send("undo"), player.send("redo"), player.send("undo")]
    sent += [player.post(f"{address}/clock", version=player.version), player.get(address)]
    sent += [spectator.get(address), player.get(f"{address}/record")]
    frames = [feed.snapshot().html]
    sent += [player.send("resign"), player.get(f"{address}/result")]
    sent += [player.get(address), spectator.get(address)]
    frames += [update.html for topic, update in published if topic.startswith("game.")]

    assert not {str(card) for card in hidden} & {card for reply in sent for card in cards(reply)}
    assert {reply.status_code for reply in sent} == {200, 403, 409, 422}
    Game.objects.all().delete()
    texts = [f"{reply.status_code} {reply.text}" for reply in sent] + frames
    return [_RANDOM_BY_DESIGN.sub(r"\1", text).replace(address, "/game/ID") for text in texts]


@pytest.mark.parametrize(
    ("variant", "depth"),
    [*product(VARIANTS, [12]), ("yukon", 0), ("klondike", 0), ("klondike", 60), ("klondike3", 30)],
)
def test_no_page_partial_or_frame_depends_on_a_face_down_card(
    ada, ben, clock, published, variant, depth
):
    *_, position = random_positions(3, variant, depth + 1)
    twin = with_hidden_cards_shuffled(position, 1)
    assert twin != position
    ada.post("/me/name", name="Ada")
    sent = everything_sent(position, ada, ben, published)
    assert sent == everything_sent(twin, ada, ben, published)


@pytest.mark.parametrize("variant", ["cells", "klondike3"])
def test_no_suggestion_and_no_refusal_of_one_depends_on_a_face_down_card(
    ada, ben, clock, published, variant
):
    *_, position = random_positions(3, variant, 6)
    ada.arrange_friends(ben)

    def answers(position):
        published.clear()
        ada.open_layout(str(Record(position)))
        answer(ada, agree="")
        hidden, legal = sorted(Visible.of(position).unseen), position.legal_moves()
        moves = [f"{card}-{to}" for card, to in zip(hidden, cycle(["1", "4", "F", "C1"]))]
        moves += [f"{legal[0]}+{move}" for move in moves[:4]] + ["finish", *map(str, legal)]
        sent, frames = [], []
        for move in moves:
            sent.append(reply := suggest(ben, ada, move))
            if reply.status_code == 200:
                frames += [panel_of(person, ada) for person in (ada, ben)]
        sent += [suggest(ben, ada, "undo", version=7), ada.get(ada.address), ben.get(ada.address)]
        assert {reply.status_code for reply in sent} == {200, 409, 422}
        assert len({reply.text for reply in sent[: len(hidden)]}) == 1
        texts = [reply.text for reply in sent] + frames + [each.html for _, each in published]
        Game.objects.all().delete()
        return [_RANDOM_BY_DESIGN.sub(r"\1", text).replace(ada.address, "") for text in texts]

    assert answers(position) == answers(with_hidden_cards_shuffled(position, 1))


def test_the_screen_has_no_card_while_a_round_is_open_and_then_only_those_turned(ada, ben, clock):
    supply_golden_deal()
    fill_supply()
    race = create(ada, ben, rounds=2, open_boards="on")

    def has_no_card():
        for viewer in (ada, ben, Person()):
            frame = ScreenFeed.open(viewer.cookies, race[6:]).snapshot().html
            assert "data-card" not in frame + viewer.get(f"{race}/screen").text
            assert viewer.get(f"{race}/screen/replay").status_code == 404

    begin(race, clock, ada, ben)
    ada.play(f"{LINE.split()[0]} resign")
    seen = set(cards(ada.get(ada.address)))
    has_no_card()
    ben.play("resign")
    wait(clock, 3)
    sent = Person().get(f"{race}/screen/replay").json()
    named = {card for each in sent["script"] for _, *up in each["piles"].values() for card in up}
    assert named == set(re.findall('data-card="(..)"', sent["cards"])) == seen
    assert len(seen) <= 32
    ada.arrange(f"{race}/start")
    has_no_card()


def test_a_notification_tells_no_card_face_up_or_down(ada, ben, clock, push_service):
    ada.arrange_friends(ben)
    inbox = push_service.subscribe(ben)
    *_, position = random_positions(3, "yukon", 6)
    *_, another = random_positions(4, "klondike", 9)
    told = []
    for each in (position, with_hidden_cards_shuffled(position, 1), another):
        ada.open_layout(str(Record(each)))
        ask(ada, ben)
        send_due_pushes()
        message = inbox.messages.pop()
        assert message.pop("address") == ada.address
        told.append(message | {"tag": len(message["tag"])})
    assert told == [told[0]] * 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_none_of_the_coachs_answers_depends_on_a_face_down_card(ada, solver, monkeypatch, variant):
    # Which mistake a review opens at is the solver's to say, unless the deal is sealed.
    monkeypatch.setattr("games.help.solver_review.REVIEW_SECONDS", 0)
    *_, position = random_positions(3, variant, 6)

    def answers(position):
        ada.open_layout(str(Record(position)))
        sent = [ada.post(f"{ada.address}/{question}") for question in ("coach", "chance")]
        ada.play("resign")
        sent.append(ada.post(f"{ada.address}/review", part="coach"))
        assert {reply.status_code for reply in sent} == {200}
        texts = (re.sub(r'(name="mistake" value=")\d+', r"\1", reply.text) for reply in sent)
        return [_RANDOM_BY_DESIGN.sub(r"\1", text).replace(ada.address, "") for text in texts]

    assert answers(position) == answers(with_hidden_cards_shuffled(position, 1))


def test_every_move_that_names_a_face_down_card_gets_one_and_the_same_reply(ada):
    shown = cards(ada.open("/cells/1"))
    hidden = [card for card in DECK if str(card) not in shown]
    chance = random.Random(0)
    replies = {ada.send(f"{card}-{chance.choice([*'1234567F', 'C1'])}").text for card in hidden}
    assert (len(hidden), len(replies)) == (21, 1)
