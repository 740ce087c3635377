from datetime import date

from games.clubs.models import Club
from games.daily.dates import unsealed_at
from games.daily.models import Attempt, Daily
from games.play.finding import numbered_deal
from games.play.models import Game


def found_club(founder, *members, name="The Does"):
    address = founder.arrange("/club", name=name)
    club = Club.objects.get(public_id=address.split("/")[-1])
    for member in members:
        member.arrange(f"/club/join/{club.invite_code}")
    return club


def result(player, day, reached, moves=100, ms=60_000, variant="yukon"):
    """A finished ranked attempt, on a day of March 2030 or on any date."""
    day = day if isinstance(day, date) else date(2030, 3, day)
    daily = Daily.objects.filter(day=day, variant=variant).first()
    if daily is None:
        deal = numbered_deal(variant, day.toordinal())
        deal.sealed_until = unsealed_at(day)
        deal.save()
        daily = Daily.objects.create(day=day, variant=variant, deal=deal)
    deal = daily.deal
    game = Game.objects.create(
        public_id=f"{daily.pk}x{player.pk}".translate(str.maketrans("0189", "abcd")).ljust(32, "z"),
        player=player,
        deal=deal,
        start=deal.cards,
        position=deal.cards,
        status="resigned",
        mode_key="ranked",
    )
    return Attempt.objects.create(
        daily=daily, player=player, game=game, reached=reached, moves=moves, ms=ms, over=True
    )
