"""The panel for rooms: their list, their chat and their board."""
