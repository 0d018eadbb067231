"""Answering a request from the inspector: the choices, their safeguards, and their picture."""
