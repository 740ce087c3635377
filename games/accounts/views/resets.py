"""Resetting a password by mail."""

import logging
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordResetForm
from django.core import mail
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.urls import reverse_lazy

from games import rates
from games.accounts.keys import KEY_ENDED
from games.players.models import Key
from games.words import gettext

logger = logging.getLogger(__name__)


class _ResetForm(PasswordResetForm):
    """Django's own hides an outage."""

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Connecting comes first, so that an outage does not tell which addresses have accounts.
        with mail.get_connection() as self._server:
            super().save(*args, **kwargs)

    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        from_email: str | None,
        to_email: str,
        html_email_template_name: str | None = None,
    ) -> None:
        subject = render_to_string(subject_template_name).strip()
        body = render_to_string(email_template_name, context)
        try:
            mail.send_mail(subject, body, from_email, [to_email], connection=self._server)
        except OSError as error:
            # Only an account's address gets this far, so the visitor must not hear of it.
            logger.warning("%s refused a mail: %r", settings.EMAIL_HOST, error)


class AskForReset(auth_views.PasswordResetView):
    form_class = _ResetForm
    template_name = "accounts/ask_for_reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("sign_in")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_MAIL:
            raise Http404(
                gettext("This site sends no mail. Whoever runs it can set you a new password.")
            )
        self.extra_email_context = {"site_url": settings.PUBLIC_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        rates.spend("mails", rates.address_of(self.request))
        try:
            response = super().form_valid(form)
        except OSError as error:
            logger.warning("Could not send mail through %s: %r", settings.EMAIL_HOST, error)
            form.add_error(
                None, gettext("This site could not send mail just now. Try again later.")
            )
            return self.render_to_response(self.get_context_data(form=form), status=503)
        messages.info(
            self.request, gettext("If an account has that address, a link is on its way to it.")
        )
        return response


class Reset(auth_views.PasswordResetConfirmView):
    template_name = "accounts/reset.html"
    success_url = reverse_lazy("sign_in")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.info(self.request, gettext("Your password is changed. Sign in with it."))
        if Key.objects.filter(player__account=self.user).exists():
            messages.info(self.request, gettext(KEY_ENDED))
        return super().form_valid(form)
