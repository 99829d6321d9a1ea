"""Speed and memory, each figure beside its baseline. Run `python -m bench.speed --help`."""
