from companion.cli.main import kinmark

kinmark(prog_name="kinmark")
