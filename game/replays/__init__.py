"""Recording games, and playing them again. A replay holds only a seed and the players' actions."""
