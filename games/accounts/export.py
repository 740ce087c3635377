"""All that is one player's, as a zip file."""

import io
import json
import zipfile

from games.players.data_policy import Export, steps
from games.players.models import Player


def export_zip(player: Player) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        export = Export(player, archive)
        for step in steps("export"):
            step(export)
        archive.writestr("player.json", json.dumps(export.details, indent=2, ensure_ascii=False))
    return data.getvalue()
