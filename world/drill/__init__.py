"""The timed test of the room against the list."""
