"""The formats of stored text and of the backup file. docs/storage.md describes them."""
