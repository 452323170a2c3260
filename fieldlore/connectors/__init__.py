"""What brings documents and tables in, and sends records on."""
