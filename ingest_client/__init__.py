"""The one client of a hub."""
