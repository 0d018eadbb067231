"""All art, drawn by code."""
