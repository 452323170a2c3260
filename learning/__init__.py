"""Learning from corrections: lessons, training, qualification, versions, coaching and drafting."""
