"""The floor: the one component that draws the office and its people, for every view."""
