"""SQLite and nothing else: schema, migrations, typed records and queries."""
