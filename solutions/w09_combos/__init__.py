"""Workshop w9: combos."""
