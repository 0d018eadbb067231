"""The server: routes, stream, tokens and store."""
