"""What comes in: each channel turns its updates into requests for the service."""
