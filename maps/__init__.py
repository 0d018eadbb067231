"""Floor plans: their loader, growth and paths."""
