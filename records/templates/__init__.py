"""What an analyst writes: fields, where they stand, and what must hold between them."""
