import sys

from scripts.check_decks.cli import main

sys.exit(main())
