"""What the commands do, as the methods of `Fieldlore`: a file for each topic."""
