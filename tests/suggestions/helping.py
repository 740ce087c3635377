"""Suggesting, answering and asking, as the pages do."""

import html
import re

from games.suggestions.feeds import SuggestionFeed


def suggest(helper, player, move, **fields):
    return helper.post(
        f"{player.address}/suggest", **{"version": player.version, "move": move} | fields
    )


def answer(player, **fields):
    return player.post(f"{player.address}/suggestions", **fields)


def ask(player, *friends):
    """Returns the call's link."""
    reply = player.post(f"{player.address}/ask", friend=[each.player.public_id for each in friends])
    return re.search(r"/help/\w+", reply.text)[0]


def panel_of(viewer, player):
    """As the viewer's socket would send it. None if they may not have one."""
    feed = SuggestionFeed.open(viewer.cookies, player.address.split("/")[-1])
    return feed and feed.snapshot().html


def lines(viewer, player):
    """What the panel says, from the top down."""
    shown = re.sub(r'<span class="(unseen|dead-end).*?</span>', "", panel_of(viewer, player))
    shown = re.sub(r"</b><span[^>]*>", " ", shown)
    found = (re.sub(r"<[^>]+>", "", each) for each in re.findall(r"<p\b.*?>(.*?)</p>", shown))
    return [" ".join(html.unescape(each).split()) for each in found]
