"""Cards, the readers that make decks from files, and the shipped decks."""
