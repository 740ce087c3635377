"""Play with no connection: the service worker, and deals that are packed with all their cards."""
