"""Messages to the site's operator."""
