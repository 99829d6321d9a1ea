"""The games, their store and their wording."""
