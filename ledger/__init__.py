"""The SQL ledger with its migrations, and the blob store."""
