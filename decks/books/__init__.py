"""Cuts a book into Plagio quotations."""
