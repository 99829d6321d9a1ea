from hoodwink.cli import main

main()
