"""One module for each row of the table. Its `measure(scale)` yields the figures."""
