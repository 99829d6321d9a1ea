"""Text messages: their wording for a plain phone, their cost and their sending."""
