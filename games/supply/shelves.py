"""The supply of proved deals: drawing from it, and knowing what it lacks."""

import random
from collections import Counter

from django.db import transaction
from django.db.models import Case, Count, QuerySet, When
from django.utils.translation import gettext_lazy

from games.play.finding import numbered_deal
from games.play.models import Deal, Game
from games.players.models import Player
from games.rules.variants import VARIANTS
from games.solver import Grade
from games.solver.coverage import is_covered
from games.supply.demand import is_in_demand, news, note_demand
from games.supply.models import UNGRADED, ProvedDeal

FEWEST_SECRETS = 7
"""What the longest match takes at once."""
SECRET_SUPPLY = 5 * FEWEST_SECRETS
CASUAL_SUPPLY = 30
EACH_GRADE = 1 / 6
"""The least share of a supply that each grade should have."""
# A rare grade is not hunted for ever.
MOST_SUPPLIES = 5

GRADE_NAMES = {
    Grade.EASY.value: gettext_lazy("Easy"),
    Grade.MEDIUM.value: gettext_lazy("Medium"),
    Grade.HARD.value: gettext_lazy("Hard"),
}


def casual_number(variant: str, grade: Grade | None, player: Player | None) -> int | None:
    return next(iter(casual_numbers(variant, grade, player, 1)), None)


def casual_numbers(
    variant: str, grade: Grade | None, player: Player | None, most: int
) -> list[int]:
    """Proved deals that are new to `player`, as far as they are at hand. Asking uses none up."""
    proved = ProvedDeal.objects.filter(variant=variant, secret=False).order_by("-pk")
    proved = proved.filter(grade=grade) if grade else proved
    numbers = list(proved.filter(taken=False).values_list("number", flat=True))
    if len(numbers) < most:
        numbers += proved.filter(taken=True).values_list("number", flat=True)[:200]
    if player:
        played = player.games.filter(deal__variant=variant, deal__number__in=numbers)
        numbers = list(set(numbers) - set(played.values_list("deal__number", flat=True)))
    return list(map(int, random.sample(numbers, min(most, len(numbers)))))


def secret_deals(variant: str, grade: str = "") -> QuerySet[ProvedDeal]:
    """Those that nobody has seen, in the order in which they are taken: nearest to `grade`.

    Whoever asks may be about to wait for some, so their shelf is refilled first.
    """
    note_demand(variant)
    secret = ProvedDeal.objects.filter(variant=variant, secret=True, taken=False)
    if not grade:
        return secret.order_by("pk")
    grades = [each.value for each in Grade]
    away = [When(grade=g, then=abs(n - grades.index(grade))) for n, g in enumerate(grades)]
    return secret.order_by(Case(*away, default=len(grades)), "pk")


def take_secret_deal(among: QuerySet[ProvedDeal]) -> Deal | None:
    """The first of some `secret_deals`, for the caller to seal and save inside `writing()`."""
    proved = among.select_for_update(skip_locked=True).first()
    if proved is None:
        return None
    proved.taken = True
    proved.save(update_fields=["taken"])
    transaction.on_commit(news.set)
    return numbered_deal(proved.variant, int(proved.number))


def grade_of(deal: Deal) -> str | None:
    """None, unless the deal is proved winnable."""
    proofs = ProvedDeal.objects.filter(variant=deal.variant, number=deal.number)
    return proofs.values_list("grade", flat=True).first()


def is_proved(game: Game) -> bool:
    """Whether its player knows that it began winnable, so that chances may take that in."""
    return game.start == game.deal.cards and grade_of(game.deal) is not None


def take_casual_deal(deal: Deal) -> None:
    """Someone has begun it, so the supply should get another. Call it inside `writing()`."""
    proofs = ProvedDeal.objects.filter(variant=deal.variant, number=deal.number)
    proofs.filter(taken=False).update(taken=True)


def variants() -> list[str]:
    """Those that have shelves. One that the solver can prove nothing for would never fill."""
    return [key for key, rules in VARIANTS.items() if is_covered(rules)]


def greatest_need(*, only_low: bool = False) -> tuple[str, bool] | None:
    """The variant, and whether secret, of the shelf to fill next.

    A secret one is low if it could not serve a match. Those go first, and then those that are
    being emptied. One that is both comes first of all. Among equals, it is the emptiest.
    """
    rows = ProvedDeal.objects.filter(taken=False).values_list("variant", "secret", "grade")
    counts = Counter({row[:3]: row[3] for row in rows.annotate(Count("pk")).order_by()})
    needs = []
    for variant in variants():
        for secret, enough in ((True, SECRET_SUPPLY), (False, CASUAL_SUPPLY)):
            graded = [counts[variant, secret, grade.value] for grade in Grade]
            count = sum(graded) + counts[variant, secret, UNGRADED]
            low = secret and count < FEWEST_SECRETS
            wanted = secret and count < enough and is_in_demand(variant)
            most = enough * (MOST_SUPPLIES if min(graded) < enough * EACH_GRADE else 1)
            if count < most and (low or not only_low):
                needs.append(((not (low and wanted), not low, not wanted, count), variant, secret))
    return min(needs, key=lambda need: need[0])[1:] if needs else None
