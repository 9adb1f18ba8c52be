"""The list of people, and editing one of them."""
