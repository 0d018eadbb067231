"""A loopback bridge from OpenAI Realtime clients to an upstream whose model has Max's tools."""
