import re
from itertools import pairwise

import pytest

from games.play.feeds import BoardFeed
from games.play.models import Game
from games.play.publishing import topic_of
from games.play.timekeeping import attend_to_due_games
from games.races import pace
from games.races.models import Race, Racer, Run
from games.races.scoresheet import Scoresheet
from games.rules import deal, read_record
from tests.golden import LINE
from tests.people import Person, attribute, cards, notice, text
from tests.races.racing import state, wait
from tests.supply import fill_supply, supply_golden_deal


def computer():
    return Run.objects.filter(racer__player__computer_level__gt=0).last()


@pytest.mark.parametrize("level", pace.LEVELS)
def test_a_real_script_is_a_legal_game_at_a_persons_pace(level):
    script = pace.script_for(deal("yukon", 743), level, 1, 30 * 60_000)
    end = read_record(f"deal: 743\nmoves: {' '.join(beat.entry for beat in script)}").replay()
    assert end.won or script[-1].entry == "resign"
    assert min(later.ms - beat.ms for beat, later in pairwise(script)) >= 600


def test_only_the_moves_whose_time_has_come_are_shown_to_anyone(duel, ada, clock):
    seat = computer()
    address, script = seat.game.get_absolute_url(), seat.script
    assert cards(ada.get(address)) == [], "not while she is still playing"
    ada.play("resign")
    clock.shift(script[2][0] / 1000 - 0.001)
    assert attribute(ada.get(address), "data-version") == ["0"], "looking writes no move"
    attend_to_due_games()
    page = ada.get(address)
    assert (attribute(page, "data-version"), "Computer (Expert)" in text(page)) == (["2"], True)
    assert ada.get(f"{address}/record").status_code == 403
    assert re.search(r"Computer \(Expert\) 1% in", text(ada.get(duel)))
    clock.shift(0.001)
    attend_to_due_games()
    assert BoardFeed.open(ada.cookies, seat.game.public_id).snapshot().version == 3


def test_the_form_for_a_race_offers_each_strength(ada):
    button = '<button class="button" formaction="/race/computer">'
    form = re.search(f"(?s)<form(?:(?!</form>).)*{button}", ada.get("/race").text)
    choices = re.search(r'<select name="level".*?</select>', form[0])[0]
    assert re.findall(r'value="(\d)"', choices) == list(map(str, pace.LEVELS))


def test_its_rival_sees_its_name_and_afterwards_can_watch_it_play_on(
    duel, ada, clock, published, committing
):
    game = computer().game
    assert "Expert" in re.search(r'(?s)id="rivals".*?</div>', ada.get(ada.address).text)[0]
    ada.play("resign")
    assert re.search(f'href="{game.get_absolute_url()}[^>]*>Watch<', ada.get(duel).text)
    clock.shift(computer().script[0][0] / 1000)
    published.clear()
    attend_to_due_games()
    assert topic_of(game) in dict(published)


def test_resigning_while_ahead_does_not_beat_it(duel, ada, clock):
    ada.play("AD-F resign")
    assert state(ada, duel) == "running"
    clock.shift(computer().script[-1][0] / 1000)
    assert (state(ada, duel), "Computer (Expert) wins" in text(ada.get(duel))) == ("over", True)


def test_the_end_can_be_skipped_to_and_its_replay_keeps_its_times(duel, ada, committing):
    ada.play("resign")
    assert "Computer (Expert) wins" in text(ada.submit(f"{duel}/end"))
    seat = computer()
    record = ada.get(f"{seat.game.get_absolute_url()}/record").text
    assert read_record(record).replay().won
    assert Game.objects.get(pk=seat.game_id).score_ms == seat.script[-1][0]


def test_beating_it_ends_the_race_and_the_rematch_starts_at_once_with_the_score(duel, ada):
    ada.play(LINE)
    assert (state(ada, duel), "You win!" in text(ada.get(duel))) == ("over", True)
    fill_supply()
    again = ada.submit(f"{duel}/rematch").redirect_chain[0][0]
    assert state(ada, again) == "countdown"
    assert [line.points for line in Scoresheet(Race.objects.last()).table] == [2, 1]


def test_ending_the_round_while_ahead_does_not_beat_it(duel, ada):
    ada.play("AD-F")
    assert "Computer (Expert) wins" in text(ada.submit(f"{duel}/end"))


def test_it_plays_each_round_of_a_match(ada, clock, winning):
    fill_supply()
    race = ada.submit("/race/computer", level=1, rounds=2, minutes=5).redirect_chain[0][0]
    clock.shift(5)
    ada.arrange_game(f"{race}/cards")
    wait(clock, 345)
    assert (state(ada, race), computer().round.number) == ("countdown", 2)


def test_it_stops_at_the_time_limit(winning):
    script = pace.script_for(deal("yukon", 743), 1, 1, 60_000)
    assert script[-1].ms < 60_000
    assert script[-1].reached < 73


def test_the_host_gives_any_seat_to_it_and_it_is_never_the_host(race, ada, ben, winning):
    ben.arrange(f"{race}/leave")
    for _ in range(2):
        page = ada.submit(f"{race}/computer", level=1)
    assert "Computer (Novice) (2)" in text(page)
    ben.arrange(f"{race}/join")
    ada.arrange(f"{race}/leave")
    assert Race.objects.get().host == ben.player
    ben.arrange(f"{race}/leave")
    assert not Racer.objects.exists()


def test_it_has_no_profile_and_is_on_no_list(duel, ada, clock):
    clock.shift(60)
    seat = computer()
    assert ada.get(seat.racer.player.get_absolute_url()).status_code == 404
    assert seat.game.public_id not in Person().get("/live").text


def test_without_the_pool_the_race_says_why_it_waits(ada, db):
    supply_golden_deal()
    page = ada.submit("/race/computer", level=3)
    assert "The computer cannot race yet" in notice(page)
    assert (Race.objects.get().begun, "being prepared" in text(page)) == (0, True)
    assert "'level' must be one of 1, 2, 3, 4, 5" in text(ada.submit("/race/computer", level=6))
