"""How this app's rows are merged, exported, deleted and pruned."""

from games.analysis.models import CoachReview, HintLine, Mistake, ProvedDeal, Review
from games.players.data_policy import follows, shared

POLICIES = [
    follows(HintLine, "game"),
    follows(Review, "game"),
    follows(Mistake, "review"),
    follows(CoachReview, "game"),
    shared(ProvedDeal, prune="Its grade captions the deal for ever."),
]
