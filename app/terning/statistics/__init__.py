"""What the summaries of finished games add up to. Nothing here draws."""
