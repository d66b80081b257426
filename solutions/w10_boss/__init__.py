"""Workshop w10: a boss with phases."""
