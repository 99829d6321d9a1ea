"""The one way the program refuses to run."""

# A supervisor that sees this exit code stops too, since starting again would not help.
EXIT_CANNOT_RUN = 2


class CannotRun(Exception):
    """Printed as one line that names the cause and, where there is one, the cure."""
