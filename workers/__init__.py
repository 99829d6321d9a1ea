"""What happens later and what goes out: deadlines, delivery and deck reading."""
