"""Workshop w4: teleporters."""
