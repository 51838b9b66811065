"""Language data: the words of dates, labels, places and zones. No logic lives here."""
