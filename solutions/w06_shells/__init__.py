"""Workshop w6: heavy shells."""
