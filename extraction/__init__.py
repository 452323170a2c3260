"""One path from page to value for every field: propose, describe, score, constrain, accept."""
