"""The course: lessons that are played on the board. Start at `course.py`."""
