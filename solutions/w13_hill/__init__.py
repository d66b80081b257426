"""Workshop w13: a mode of your own."""
