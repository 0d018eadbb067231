"""The office itself: floors, walls, furniture, monitors and daylight."""
