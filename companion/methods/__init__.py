"""The algorithms. They are pure: no server, SQL, user files or network."""
