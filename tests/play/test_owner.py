from games.play.access import require_owner
from games.players.visitors import Visitor


def test_a_request_that_began_before_its_browser_became_a_player_still_owns_the_game(ada):
    ada.open("/yukon/1")
    early = Visitor({name: cookie.value for name, cookie in ada.client.cookies.items()})
    assert early.player is None
    ada.play("5C-7")
    require_owner(early, ada.game)
    assert early.player == ada.player
