"""Notifications with the site closed, by Web Push. Each is a notice, sent on to a device."""
