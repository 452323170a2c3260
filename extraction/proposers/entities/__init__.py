"""Named entities in running text: their names, their places, and the signals for and against each."""
