from django.db import models

UNGRADED = ""
"""The grade of a deal that was proved before the solver had compiled, until it has."""


class ProvedDeal(models.Model):
    """A deal that the solver has won. Until it is taken, it is part of the supply."""

    variant = models.CharField(max_length=16)
    number = models.CharField(max_length=20)
    grade = models.CharField(max_length=8)
    # Secret deals have long numbers, and go only to dailies and races.
    secret = models.BooleanField(default=False)
    taken = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["taken", "secret", "variant"], name="the_supply")]
        constraints = [models.UniqueConstraint(fields=["variant", "number"], name="one_proof")]

    def __str__(self) -> str:
        return f"A proved {self.variant} deal ({self.grade})"
