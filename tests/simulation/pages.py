"""Reading figures off a page, as its visitor would."""

import html
import re


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def part(markup, start, end):
    """From `start` up to the next `end`. Empty if the page has no such part."""
    return markup.partition(start)[2].partition(end)[0]


def rows(markup):
    """The words in each cell of each row, without badges."""
    plain = re.sub(r'<span class="badge[^>]*>(you|playing|assisted)</span>', "", markup)
    found = (re.findall(r"<td.*?</td>", row, re.S) for row in plain.split("<tr")[1:])
    return [tuple(map(words, cells)) for cells in found if cells]


def clock(seconds):
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def percent(progress):
    return f"{progress / 73:.0%}"
