from fieldlore.cli import main

main()
