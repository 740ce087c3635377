"""What every page shares: the frame, errors, links, template tags and forms of address."""
