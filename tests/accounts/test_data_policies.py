from django.apps import apps

from games.players.data_policy import policies


def test_every_model_says_how_it_is_merged_exported_deleted_and_pruned():
    ours = [model for model in apps.get_models() if model.__module__.startswith("games.")]
    answered = [policy.model for policy in policies()]
    wrong = [model.__name__ for model in ours if answered.count(model) != 1]
    assert wrong == [], "each needs one DataPolicy, in its app's player_data.py"
