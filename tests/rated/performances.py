from games.coach import Performance
from games.rated.scale import Skill


def scoring(score):
    """A lost game that has this score, once `take_scores_as_given`."""
    return Performance(((0, score),), given_up=0)


def take_scores_as_given(monkeypatch):
    monkeypatch.setattr(Skill, "score", lambda _, game: game.stretches[0][1])
