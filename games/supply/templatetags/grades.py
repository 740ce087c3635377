from django import template

from games.supply.shelves import GRADE_NAMES

register = template.Library()


@register.filter
def grade_name(grade: str) -> str:
    return str(GRADE_NAMES[grade])
