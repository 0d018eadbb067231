"""The room engine: real agents in tmux and git worktrees. No model is in its path."""
