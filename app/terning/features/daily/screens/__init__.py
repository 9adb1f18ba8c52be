"""The screens of the daily challenge."""
