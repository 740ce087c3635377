"""One form for each route that takes a POST. Each function is named after its route.

It prepares what the form needs and returns the address and the fields. `ada` sends it.
"""

import re

from django.contrib.auth.tokens import default_token_generator
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from games.clubs.weeks import A_WEEK
from games.daily.models import Attempt
from games.help.models import Review
from games.notices.models import Notice
from games.play.starting import mark_hindsight
from games.players.models import Account
from tests.clubs.founding import found_club
from tests.golden import WINS
from tests.help.reviewed import puzzle_of_a_mistake
from tests.people import PASSWORD, Person
from tests.push.service import Inbox
from tests.suggestions.helping import ask

CASES = {}
NEW = {"new_password1": "four neat foundations", "new_password2": "four neat foundations"}


def case(function):
    CASES[function.__name__.rstrip("_")] = function
    return function


def _game(person, moves=""):
    person.arrange_deal("/cells/743")
    if moves:
        person.play(moves)
    return person.address


def _reviewed(person):
    address = _game(person, "AD-F resign")
    mark_hindsight(person.game)
    Review.objects.create(game=person.game, last_winnable=0, win=WINS["cells"][1])
    return address


def _race(host, *others):
    address = host.arrange("/race")
    for other in others:
        other.arrange(f"{address}/join")
    return address


def _started_race(ada, clock):
    ben = Person("Ben")
    address = _race(ada, ben)
    ada.arrange(f"{address}/start")
    clock.shift(5)
    return address


def _friend(ada):
    ada.arrange_friends(ben := Person("Ben"))
    return ben.player.get_absolute_url()


def _ranked(person):
    person.arrange_daily()
    person.play("AD-F")
    return person


@case
def move(ada, clock):
    return f"{_game(ada)}/move", {"id": "one", "version": 0, "move": "AD-F"}


@case
def open_game(ada, clock):
    return f"{_game(ada)}/open", {}


@case
def clock_(ada, clock):
    return f"{_game(ada, 'AD-F')}/clock", {"version": 1, "running": 0}


@case
def cheer(ada, clock):
    return f"{_game(Person(), 'AD-F')}/cheer", {"cheer": "go"}


@case
def suggest(ada, clock):
    ada.arrange_friends(ben := Person("Ben"))
    return f"{_game(ben, 'AD-F')}/suggest", {"version": 1, "move": "9S-2"}


@case
def suggestions(ada, clock):
    ada.arrange_friends(ben := Person("Ben"))
    ben.post(f"{_game(ada, 'AD-F')}/suggest", version=1, move="9S-2")
    return f"{ada.address}/suggestions", {"let": ben.player.public_id}


@case
def ask_for_help(ada, clock):
    ada.arrange_friends(ben := Person("Ben"))
    return f"{_game(ada)}/ask", {"friend": ben.player.public_id}


@case
def call_for_help(ada, clock):
    _game(ben := Person("Ben"), "AD-F")
    return ask(ben), {"name": "Ada"}


@case
def restart(ada, clock):
    return f"{_game(ada, 'AD-F')}/restart", {}


@case
def hint(ada, clock):
    return f"{_game(ada)}/hint", {}


@case
def fair_hint(ada, clock):
    return f"{_game(ada)}/coach", {}


@case
def chance(ada, clock):
    return f"{_game(ada, 'AD-F')}/chance", {}


@case
def accuracy(ada, clock):
    for _ in range(2):
        _game(ada, "AD-F 9S-2 AS-F 9C-3 2D-F resign")
        clock.shift(1)
    return "/accuracy", {"variant": "cells"}


@case
def review_wins(ada, clock):
    _game(ada, WINS["cells"][1])
    return "/milestones/review", {}


def _puzzle(ada, moves=""):
    _game(ada, "resign")
    ada.address, ada.version = puzzle_of_a_mistake(ada.game).get_absolute_url(), 0
    if moves:
        ada.play(moves)
    return ada.address


@case
def next_puzzle(ada, clock):
    return "/puzzles/next", {"kind": 1}


@case
def puzzle_move(ada, clock):
    return f"{_puzzle(ada)}/move", {"id": "one", "version": 0, "move": "AD-F"}


@case
def puzzle_verdict(ada, clock):
    return f"{_puzzle(ada, '2D-7 KD-1')}/verdict", {}


@case
def puzzle_again(ada, clock):
    return f"{_puzzle(ada, 'AD-F')}/again", {"answer": ""}


@case
def outlook(ada, clock):
    return f"{_game(ada)}/outlook", {}


@case
def review(ada, clock):
    return f"{_game(ada, 'AD-F resign')}/review", {}


@case
def retry(ada, clock):
    return f"{_reviewed(ada)}/retry", {}


@case
def solve(ada, clock):
    return "/solve", {"game": "1"}


@case
def play_layout(ada, clock):
    return "/solve/play", {"game": "deal: 1\nmoves: 5C-7"}


@case
def learn_move(ada, clock):
    return "/learn/move", {"version": 0, "move": "9S-2"}


@case
def feedback(ada, clock):
    return "/feedback", {"text": "Hello"}


@case
def daily_start(ada, clock):
    return "/daily/yukon/start", {"name": "Ada"}


@case
def daily_give_up(ada, clock):
    return "/daily/yukon/give-up", {"day": "2030-03-10"}


@case
def practise(ada, clock):
    _ranked(ada).play("resign")
    return "/daily/yukon/2030-03-10/practise", {}


@case
def new_race(ada, clock):
    return "/race", {}


@case
def race_join(ada, clock):
    return f"{_race(Person('Ben'))}/join", {"name": "Ada"}


@case
def race_start(ada, clock):
    return f"{_race(ada, Person())}/start", {}


@case
def race_hour(ada, clock):
    return f"{_race(ada)}/hour", {"hour": "2030-03-11T19:00"}


@case
def club_night(ada, clock):
    return f"{found_club(ada).get_absolute_url()}/night", {"weekday": 4, "time": "19:00"}


@case
def race_remove(ada, clock):
    ben = Person("Ben")
    return f"{_race(ada, ben)}/remove", {"player": ben.player.public_id}


@case
def race_hand_over(ada, clock):
    ben = Person("Ben")
    return f"{_race(ada, ben)}/hand-over", {"player": ben.player.public_id}


@case
def race_take_over(ada, clock):
    address = _race(Person("Ben"), ada)
    clock.shift(120)
    return f"{address}/take-over", {}


@case
def race_leave(ada, clock):
    return f"{_race(Person('Ben'), ada)}/leave", {}


@case
def race_cards(ada, clock):
    return f"{_started_race(ada, clock)}/cards", {}


@case
def rematch(ada, clock):
    address = _started_race(ada, clock)
    clock.shift(600)
    return f"{address}/rematch", {}


@case
def race_computer(ada, clock):
    return "/race/computer", {"level": 1}


@case
def race_seat_computer(ada, clock):
    return f"{_race(ada)}/computer", {"level": 1}


@case
def race_end(ada, clock):
    return f"{_started_race(ada, clock)}/end", {}


@case
def rated(ada, clock):
    return "/rated", {}


@case
def race_now(ada, clock):
    Person().arrange("/race/now")
    return "/race/now", {}


@case
def race_wait(ada, clock):
    address = ada.submit("/race/now").redirect_chain[0][0]
    clock.shift(9)
    Person().arrange("/race/now")
    return f"{address}/wait", {}


@case
def race_a_friend(ada, clock):
    return "/race/invite", {"player": _friend(ada).split("/")[-1]}


@case
def race_invite(ada, clock):
    return f"{_race(ada)}/invite", {"player": _friend(ada).split("/")[-1]}


@case
def close_notice(ada, clock):
    fields = {"kind": "races/taken", "about": "/games", "expires_at": timezone.now() + A_WEEK}
    _friend(ada)
    notice = Notice.objects.create(player=ada.player, sender=Person("Cy").player, **fields)
    return "/notices/close", {"follow": notice.pk}


@case
def notifications(ada, clock):
    _friend(ada)
    return "/notifications", Inbox("https://push.invalid/a").fields | {"choices": "calls"}


def _club_form(ada, action):
    club = found_club(ada, ben := Person("Ben"))
    return f"{club.get_absolute_url()}/{action}", {"player": ben.player.public_id, "name": "New"}


@case
def new_club(ada, clock):
    return "/club", {"name": "The Does"}


@case
def club_join(ada, clock):
    return f"/club/join/{found_club(Person()).invite_code}", {"name": "Ada"}


for _action in ("leave", "race", "members", "link", "remove", "hand-over"):
    CASES[f"club_{_action.replace('-', '_')}"] = lambda ada, _, do=_action: _club_form(ada, do)


@case
def challenge(ada, clock):
    return f"{_game(Person(), 'AD-F resign')}/beat", {}


@case
def name(ada, clock):
    return "/me/name", {"name": "Ada"}


@case
def preferences(ada, clock):
    return "/me/preferences", {"theme": "dark"}


@case
def language(ada, clock):
    return "/me/language", {"language": "de"}


@case
def audience(ada, clock):
    return "/me/audience", {"audience": "nobody"}


@case
def renew_invitation(ada, clock):
    return "/friends/link", {}


@case
def invitation(ada, clock):
    return f"/invite/{Person('Ben').player.invite_code}", {"name": "Ada"}


@case
def part(ada, clock):
    return f"{_friend(ada)}/part", {}


@case
def block(ada, clock):
    return f"{_friend(ada)}/block", {}


@case
def unblock(ada, clock):
    ada.arrange(f"{(ben := _friend(ada))}/block")
    return f"{ben}/unblock", {}


@case
def club_place(ada, clock):
    former, heir = Person("Ben"), Person("Ben")
    club = found_club(ada, former, heir)
    fields = {"former": former.player.public_id, "heir": heir.player.public_id}
    return f"{club.get_absolute_url()}/place", fields


@case
def register(ada, clock):
    _game(ada, "AD-F")
    return "/account/register", {"name": "Ada", "password": PASSWORD}


@case
def sign_in(ada, clock):
    _ranked(Person().register("Ada"))
    _ranked(ada)
    return "/account/sign-in", {"name": "Ada", "password": PASSWORD}


@case
def sign_out(ada, clock):
    ada.register("Ada")
    return "/account/sign-out", {}


@case
def sign_out_device(ada, clock):
    ada.register("Ada")
    Person().sign_in("Ada")
    return "/account/devices", {"device": "others"}


@case
def change_password(ada, clock):
    ada.register("Ada")
    return "/account/password", {"old_password": PASSWORD, **NEW}


@case
def change_email(ada, clock):
    ada.register("Ada")
    return "/account/email", {"email": "a@cards.example", "password": PASSWORD}


@case
def ask_for_reset(ada, clock):
    Person().register("Ada", email="a@cards.example")
    return "/account/reset", {"email": "a@cards.example"}


@case
def reset(ada, clock):
    account = Person().register("Ada").player.account
    who, token = (
        urlsafe_base64_encode(b"%d" % account.pk),
        default_token_generator.make_token(account),
    )
    return ada.get(f"/account/reset/{who}/{token}").redirect_chain[-1][0], NEW


@case
def open_transfer(ada, clock):
    return "/account/transfer", {}


@case
def key(ada, clock):
    ada.submit("/account/key")
    clock.shift(1)
    return "/account/key", {"replace": "on"}


@case
def transfer(ada, clock):
    _ranked(ada)
    page = _ranked(Person()).submit("/account/transfer").text
    return re.search(r"/account/transfer/\w+", page)[0], {}


@case
def delete(ada, clock):
    _ranked(Person())
    _started_race(_ranked(ada), clock)
    return "/account/delete", {"sure": "on"}


@case
def admin(ada, clock):
    _ranked(Person())
    ada.client.force_login(Account.objects.create_superuser("Keeper"))
    strike = {"action": "strike", "_selected_action": Attempt.objects.get().pk}
    return "/admin/daily/attempt/", strike
