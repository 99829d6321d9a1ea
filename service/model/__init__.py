"""What is stored, what is asked and what is sent: data, with no way to reach a server."""
