"""Spreadsheets and typed lists, as people really save them."""
