"""What a finished game's page shows of its reviews, to one visitor."""

from functools import cached_property

from games import coach
from games.help import review_queue, solver_review
from games.help.coach_review import stored_review
from games.help.models import Mistake
from games.help.review_chart import chart_of, was_a_mistake
from games.help.review_queue import Depth, State
from games.help.review_words import luck_in_words, play_in_words
from games.play.models import Game
from games.players.visitors import Visitor


class ReviewPage:
    def __init__(self, visitor: Visitor, game: Game) -> None:
        """The queue is read first, so that work which ends meanwhile is asked after once more."""
        self._game, self._unasked = game, solver_review.awaits_asking(visitor, game)
        self.state: State = review_queue.state_of(game, Depth.OPENED)
        self.search_state: State = review_queue.state_of(
            game, Depth.SOLVER, hindsight=self._unasked
        )
        if self._unasked and not self.search_state:
            game.refresh_from_db(fields=["hindsight"])
            self._unasked = not game.hindsight
        self.complete = not review_queue.lacks(game, Depth.OPENED)
        self.review = stored_review(game)
        self.chart = chart_of(self.review) if self.review else None
        self.findings = None if self._unasked else self._known
        """Those that the visitor may be told."""

    @cached_property
    def _known(self) -> solver_review.Findings | None:
        return solver_review.findings_of(self._game)

    @property
    def ms_between_looks(self) -> int:
        return review_queue.ms_between_looks(self._game)

    @property
    def sentences(self) -> list[str]:
        """An earlier edition's figures do not bear them out."""
        if self.review is None or self.review.edition < coach.EDITION:
            return []
        return [luck_in_words(self.review), play_in_words(self.review)]

    @property
    def opens_at(self) -> Mistake | None:
        """The costliest mistake that was made while the game could still be won."""
        mistakes = list(self.review.mistakes.all()) if self.review and self.complete else []
        if not mistakes or self._game.status == Game.Status.WON:
            return next(iter(mistakes), None)
        if (known := self._known) and known.kind == "never":
            return mistakes[0]
        if known and known.position:
            return next(filter(known.can_be_won_at, mistakes), None)
        # With nothing known, the first is the likeliest to have come in time.
        first = min(mistakes, key=lambda mistake: mistake.frame)
        return None if known and known.can_be_won_at(first) is False else first

    @property
    def too_late(self) -> list[Mistake]:
        """The mistakes that came after the move that lost."""
        if not (self.review and (found := self.findings)) or found.kind == "never":
            return []
        return [each for each in self.review.mistakes.all() if found.can_be_won_at(each) is False]

    @property
    def unforeseeable(self) -> bool:
        """Whether the move that lost the game, by the solver, was sound by the face-up cards."""
        if not (self.review and (found := self.findings)) or found.kind != "lost":
            return False
        return not was_a_mistake(self.review, found.suspects[0])
