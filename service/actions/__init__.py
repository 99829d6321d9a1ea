"""Everything that handlers and workers may ask of the service."""
