"""The program: command line, settings, wiring and supervision."""
