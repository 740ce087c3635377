"""Writing to the operator."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from games import rates
from games.feedback.models import MAX_FEEDBACK, Feedback
from games.players.visitors import visitor_of
from games.site.forms import Paragraphs
from games.transactions import writing
from games.words import gettext


class FeedbackForm(forms.Form):
    text = Paragraphs(
        label=gettext_lazy("What went wrong, or what would you like?"),
        max_length=MAX_FEEDBACK,
        widget=forms.Textarea({"rows": 6}),
        help_text=gettext_lazy("For an answer, say how to reach you."),
    )


@require_http_methods(["GET", "HEAD", "POST"])
def feedback(request: HttpRequest) -> HttpResponse:
    player = visitor_of(request).player
    game = player.games.order_by("-touched_at").first() if player else None
    form = FeedbackForm(request.POST if request.method == "POST" else None)
    status = 400 if form.errors else 200
    if form.is_valid():
        try:
            rates.spend("feedback", rates.address_of(request))
        except rates.TooFast as error:
            form.add_error(None, str(error))
            status = 429
        else:
            game = game if "attach" in request.POST else None
            with writing():
                Feedback.objects.create(
                    player=player,
                    game=game,
                    game_version=game.version if game else 0,
                    text=form.cleaned_data["text"],
                )
            messages.info(
                request, gettext("Thank you. Your message is with the people who run this site.")
            )
            return redirect("home")
    context = {"form": form, "game": game}
    return render(request, "feedback/feedback.html", context, status=status)
