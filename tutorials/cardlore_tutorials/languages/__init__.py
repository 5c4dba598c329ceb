"""Gettext catalogues: finding the messages, and building a site from their translations."""
