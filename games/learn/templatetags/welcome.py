from django import template

from games.play.finding import is_newcomer

register = template.Library()
register.filter(is_newcomer)
