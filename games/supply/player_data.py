from games.players.data_policy import shared
from games.supply.models import ProvedDeal

POLICIES = [shared(ProvedDeal, prune="Its grade captions the deal for ever.")]
