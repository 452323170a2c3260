"""Questions with list answers, for measuring `ask`."""
