"""Looks at the data directory without taking it over."""

from pathlib import Path

from filelock import FileLock, Timeout


def is_in_use(data_dir: Path) -> bool:
    """Whether another process runs the store in it."""
    try:
        if (data_dir / "lock").exists():
            with FileLock(data_dir / "lock", timeout=0):
                pass
    except Timeout:
        return True
    except OSError:
        pass  # Opening the store will say what is wrong with the directory.
    return False
