"""Games, and what is derived from them. Nothing here knows of storage or screens."""
