"""What `hoodwink doctor` looks at, a module for each part."""
