"""Layout memory: what reviewed documents looked like, and where each field stood in them."""
