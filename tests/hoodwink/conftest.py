from tests.support.command_line import hoodwink  # noqa: F401
