"""The views of a window: walking, comparing and rewinding."""
