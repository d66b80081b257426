"""Workshop w7: ghost tanks."""
