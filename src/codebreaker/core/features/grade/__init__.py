"""The accuracy, the verdicts and the takeaway of the game that has just ended."""
