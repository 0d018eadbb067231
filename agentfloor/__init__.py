"""The command line: arguments, settings, terminal output and wiring."""
