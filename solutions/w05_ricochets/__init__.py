"""Workshop w5: ricochets."""
