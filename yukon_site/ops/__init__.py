"""Looking after a site: its data folder's lock, upgrades, backups, health and commands."""
