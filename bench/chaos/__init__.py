"""Whole games on real processes, played through kills and faults, and judged by a scorekeeper of its own."""
