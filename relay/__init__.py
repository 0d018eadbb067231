"""The agents' machine: hook, spool, adapters, installers and watchers."""
