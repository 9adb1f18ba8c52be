"""Meyer."""
