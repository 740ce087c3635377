"""A notice as a notification: its own sentence, as plain text, in the device's language."""

import html
import json
import math

from django.conf import settings
from django.templatetags.static import static
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.html import strip_tags

from games.notices.showing import Fold
from games.players.preferences import Preferences
from games.push.models import Subscription
from games.push.services import Message
from games.site.fragments import fragment


def message_for(subscription: Subscription, fold: Fold) -> Message:
    notice, player = fold.latest, subscription.device.player
    chosen = Preferences.load(player.preferences).language
    language = chosen if chosen in dict(settings.LANGUAGES) else subscription.language
    with translation.override(language), timezone.override(player.time_zone):
        markup = fragment(fold.template, {"fold": fold, "details": notice.details})
    # The service reads it, so it must not show who hears of the same thing.
    subject = f"{subscription.endpoint} {notice.kind} {notice.about}"
    topic = salted_hmac("games.push.topic", subject, algorithm="sha256").hexdigest()[:32]
    shown = {"body": _sentence(markup), "address": notice.about, "tag": topic, "lang": language}
    shown["icon"] = static("img/icon-192.png")
    seconds = math.ceil((fold.expires_at - timezone.now()).total_seconds())
    urgent = bool(notice.details.get("urgent"))
    return Message(json.dumps(shown, ensure_ascii=False), topic, max(seconds, 0), urgent)


def _sentence(markup: str) -> str:
    paragraph = markup[markup.index("<p") : markup.index("</p>")]
    isolated = paragraph.replace("<bdi>", "\N{FIRST STRONG ISOLATE}").replace(
        "</bdi>", "\N{POP DIRECTIONAL ISOLATE}"
    )
    return html.unescape(strip_tags(isolated)).strip()
