"""The use cases. A command and an endpoint that do the same job call the same function here."""
