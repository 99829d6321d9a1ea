"""What Hoodwink is compared with: stock libraries, each run as a process of its own."""
