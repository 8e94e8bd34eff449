"""SQLite storage: migrations, stored documents and all the SQL. Not a public API."""
