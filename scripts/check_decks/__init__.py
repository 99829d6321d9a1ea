"""Checks the shipped decks against the dictionaries and books they were written from."""
