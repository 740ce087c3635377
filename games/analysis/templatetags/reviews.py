"""How a finished game's page gets its review, without the table knowing of the solver."""

from django import template

from games.analysis.reviews import findings

register = template.Library()
register.simple_tag(findings, name="findings_of")
