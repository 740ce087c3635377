from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs.changes import refresh_clubs, refresh_clubs_of
        from games.clubs.history import relist
        from games.clubs.membership import club_groups, fellow_members
        from games.clubs.nights import members_expected
        from games.clubs.weeks import variants_for
        from games.daily.days import expectations
        from games.daily.passing import results_changed
        from games.daily.striking import listing_changed
        from games.players.changes import player_changed
        from games.players.circles import companies
        from games.players.presence import came_online
        from games.races.planning import guest_lists
        from games.rated.ladder import groups

        companies.append(fellow_members)
        groups.append(club_groups)
        guest_lists.append(members_expected)
        expectations.append(variants_for)
        listing_changed.connect(relist)
        player_changed.connect(refresh_clubs_of)
        came_online.connect(refresh_clubs)
        results_changed.connect(refresh_clubs)
