"""Workshop w8: mines."""
