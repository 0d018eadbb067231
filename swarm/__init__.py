"""Launching teams of agents, and Max, who takes such requests in plain words."""
