from games.feedback.models import Feedback
from tests.people import notice, text


def test_feedback_reaches_the_operator_as_text_with_the_current_game(ada, operator):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    assert "Thank you" in notice(ada.submit("/feedback", text="<b>Stuck</b>", attach="on"))
    page = operator.get(f"/admin/feedback/feedback/{Feedback.objects.get().pk}/change/")
    assert "<b>Stuck" not in page.text
    assert "<b>Stuck</b>" in text(page)
    assert "Sent after entry 1. variant: yukon deal: 1 moves: 5C-7" in text(page)


def test_feedback_that_is_refused_is_not_lost(ada, settings):
    assert ada.submit("/feedback", text="x" * 4001).status_code == 400
    settings.RATES = settings.RATES | {"feedback": (1, 10**9)}
    ada.submit("/feedback", text="First")
    page = ada.submit("/feedback", text="My second thought")
    assert (page.status_code, "My second thought" in text(page)) == (429, True)


def test_a_line_break_counts_as_one_character_as_it_does_in_the_browser(ada):
    ada.submit("/feedback", text="\r\n".join(["x" * 39] * 100) + "y")
    assert len(Feedback.objects.get().text) == 4000


def test_the_operator_can_delete_feedback_but_not_its_player(ada, operator):
    player = ada.arrange_player("Ada")
    ada.arrange("/feedback", text="Thanks")
    operator.submit(f"/admin/feedback/feedback/{Feedback.objects.get().pk}/delete/", post="yes")
    assert not Feedback.objects.exists()
    assert operator.get(f"/admin/players/player/{player.pk}/delete/").status_code == 403
