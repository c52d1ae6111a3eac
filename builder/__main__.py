from builder.archive import refresh

refresh()
