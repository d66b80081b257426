"""Workshop w12: overdrive."""
