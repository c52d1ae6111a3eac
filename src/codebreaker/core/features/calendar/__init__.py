"""The calendar of dailies, and the field for a challenge."""
