"""Every claim of a hint is held to what happens when the hints are followed."""

from dataclasses import replace

import pytest

from games.coach import explain
from games.coach.claims import Claim, Kind
from games.coach.plans import fair_plan, plan_of, rest_of
from games.coach.reasons import hint
from games.coach.wording import in_words
from games.rules import Card, Visible, deal, read_record
from games.rules.moves import parse_moves
from games.rules.packing import unpack
from games.rules.variants import VARIANTS
from tests.coach import checking
from tests.coach.following import Tally
from tests.fuzzing import FACTOR
from tests.golden import LINE

DEALS = {"yukon": 1703567, "klondike": 9995622, "klondike3": 3}
SAME_COLUMN = (
    ":KD/AD:KCQHJSTH/:KSQDAS7D2C5S4H/QS3D:6D/3H8C4S:KHQC9H8S7H/5C7STSTC3C:6H2H6S5H4C9D6CJD/"
    "5D:9C8D7C2S4D3S2DJHJCTD9S8H/ACAH/"
)
NOT_YET_HOME = (
    ":KSQHJC4D/:KHQSJDTS9H8D6D6S5D4C/7C:TD9C8H7S6H5S8SKCQDJS/:KDQCJHTC9D8C7H6C5H4S/7D:TH/3C:5C4H/"
    "2C9S:3D/AC2D3H3S/"
)
COMES_BACK = (
    ":JHTS9H8C7H6C5H4S3H2SAHQCJDTC9D8S7D/:5S4D/QS:8D7S6DQHJCTD9S/:KH/:KCQDJSTH9C8H7C6H5C4H/"
    "KD:6S5D/KS:3S2H/4C3DAS/"
)


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_hint_is_false_or_circles_and_nine_in_ten_name_a_card_or_a_column(variant):
    tally = Tally()
    for number in (DEALS.get(variant, 9), *range(100, 99 + FACTOR)):
        for safe_moves in (False, True):
            tally.follow(deal(variant, number), safe_moves)
    assert tally.false == []
    assert tally.named >= 0.9 * tally.answers > 0


@pytest.mark.parametrize(
    ("table", "line", "reason"),
    [
        (SAME_COLUMN, "9S-2 3S-3 9C-3", "where the 9 of clubs lands 2 moves later."),
        (NOT_YET_HOME, "4S-F 4H-F 5H-F", "the 5 of hearts, which goes home 2 moves later."),
        (COMES_BACK, "4D-F 5D-F 5H-6 5D-1 4D-2", "The 5 of diamonds follows with the next move."),
    ],
)
def test_what_happens_later_is_said_to_and_a_claim_for_another_time_is_caught(table, line, reason):
    position, moves = unpack("yukon", table), parse_moves(line)
    assert reason in explain(Visible.of(position), moves)
    claim = hint(fair_plan(Visible.of(position), moves))[1]
    claims = [replace(claim, after=claim.after + slip) for slip in (0, -1, 1)]
    assert checking.false_of_a_line(claims, position, moves) == claims[1:]


def test_a_countdown_leaves_out_the_moves_that_the_table_makes():
    layout = "columns: <KH> QH / KS JH QS / KD QD / KC / - / - / -\nhome: QC JD TH JS"
    position = read_record(layout).start
    table, line = Visible.of(position), parse_moves("QS-F JH-F QH-F")
    assert hint(fair_plan(table, line))[-1] == Claim(Kind.TURNS, column=1, after=2)
    assert in_words(hint(fair_plan(table, line, safe_moves=True))) == (
        "Send the Queen of spades home. That uncovers the Jack of hearts, which goes home by "
        "itself. That turns over a card in column 1."
    )


def test_hints_leave_out_a_detour_and_a_line_that_is_shown_whole_counts_it():
    layout = "columns: <KH> JH / KS QS / KC QC / KD QD / QH / - / -\nhome: JC JD TH JS"
    position = read_record(layout).start
    plan = plan_of(position, parse_moves("KS-6 KS-7 KS-2 JH-F"))
    assert hint(plan)[-1] == Claim(Kind.TURNS, column=1, after=3)
    assert [(str(step.move), step.number) for step in rest_of(plan, position)] == [("JH-F", 0)]
    assert rest_of(plan[:3], position) == []


def test_each_way_to_win_along_a_line_is_true():
    tally = Tally()
    tally.along(deal("yukon", 743), parse_moves(LINE))
    assert (tally.false, Kind.HOME_FIRST in tally.kinds) == ([], True)


@pytest.mark.parametrize(
    "claim",
    [
        Claim(Kind.UNCOVERS, base=Card(5, "H"), after=2),
        Claim(Kind.UNCOVERS, Card(4, "S"), Card(5, "H")),
    ],
)
def test_words_that_leave_out_a_time_or_a_card_are_caught(claim):
    assert not checking.is_in_its_words(claim)
