"""What lies over the floor or beside it. Each panel is a frozen value that paints itself."""
