"""How an alert reaches a person: a chime, and a notification on the desktop."""
