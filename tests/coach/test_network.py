import subprocess
import sys

import numpy as np
import pytest

from games.coach import training
from games.coach.encoding import encode_board
from games.coach.kernel import network
from games.coach.kernel.search import search
from games.coach.memory import new_tree
from games.coach.weights import FOLDER, load_weights, save_weights, weights_for
from games.rules import Visible, deal
from games.rules.variants import find_variant
from tests.reference import ROOT
from tests.variants import FAMILY, WITH_STOCK


def searched(position):
    """The nodes of a search from `position` that the network has appraised."""
    tree = new_tree(position.variant, weights_for(position.variant), 500)
    tree.nodes[0]["board"] = encode_board(Visible.of(position))
    search(tree, 100)
    nodes = tree.nodes[: tree.desk["size"]]
    return nodes[nodes["distance"] >= 0]


@pytest.mark.parametrize("variant", FAMILY)
def test_the_kernels_running_sums_give_what_plain_matrix_products_do(variant):
    weights = weights_for(find_variant(variant))
    nodes = np.concatenate([searched(deal(variant, number)) for number in range(1, 9)])
    rows = nodes["reading"]["rows"]
    assert nodes["depth"].max() > 2
    assert 0 <= rows.min() < rows.max() < network.MIDDLE
    units = np.maximum(weights[rows].sum(axis=(1, 2)), 0)
    middle = units @ weights[network.MIDDLE : network.MIDDLE_BIAS] + weights[network.MIDDLE_BIAS]
    assert np.maximum(middle, 0) @ weights[network.OUTPUT] == pytest.approx(nodes["odds"], abs=1e-3)


def test_the_networks_fit_the_features_and_take_under_two_megabytes():
    files = list(FOLDER.iterdir())
    assert {file.stem for file in files} == {*FAMILY, *WITH_STOCK}
    assert {len(load_weights(file)) for file in files} == {network.ROWS}
    assert sum(file.stat().st_size for file in files) < 2_000_000


def test_training_that_is_stopped_and_resumed_ends_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "ROUND", 100)
    variant, path = find_variant("yukon"), tmp_path / "state.npz"
    straight = training.Training(variant, path)
    straight.play_round(200)
    straight.save()
    halfway = straight.weights.copy()
    straight.play_round(200)
    resumed = training.Training(variant, path)
    resumed.play_round(200)
    assert resumed.games == 200
    assert np.array_equal(resumed.weights, straight.weights)
    assert not np.array_equal(resumed.weights, halfway)


def test_a_little_training_wins_more_games_and_survives_being_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "ROUND", 150)
    run = training.Training(find_variant("yukon"), tmp_path / "state.npz")
    wins = [run.play_round(1200) for _ in range(8)]
    assert wins[-1] > wins[0] + 0.1
    save_weights(run.weights, tmp_path / "stored.npz")
    assert np.abs(load_weights(tmp_path / "stored.npz") - run.weights).max() < 0.01


def test_training_can_start_from_another_network(tmp_path):
    run = training.Training(find_variant("cells"), tmp_path / "state.npz", FOLDER / "yukon.npz")
    assert np.array_equal(run.weights, weights_for(find_variant("yukon")))


def test_importing_the_coach_loads_neither_numba_nor_numpy():
    script = """
import sys, games.coach, yukon_site.commands.coach
assert not {"numba", "numpy", "django"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)
