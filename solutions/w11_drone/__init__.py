"""Workshop w11: a drone."""
