"""Structure, built from words and boxes alone, whichever reader gave them."""
