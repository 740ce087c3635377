"""From what a player sees to the coach's advice."""

from games.coach.analyst import Analyst
from games.coach.appraiser import Appraiser
from games.coach.chances import stated
from games.coach.circling import without_circles
from games.coach.results import Advice
from games.coach.stock.analyst import StockAnalyst
from games.coach.stretches import face_down
from games.rules import Visible
from games.rules.variants import Variant


def appraiser_for(variant: Variant) -> Appraiser:
    return StockAnalyst(variant) if variant.has_stock else Analyst(variant)


def advise(table: Visible, proved: bool) -> Advice:
    value, moves = without_circles(table, appraiser_for(table.variant).best)
    return Advice(stated(table.variant.key, value, face_down(table), proved), moves)
