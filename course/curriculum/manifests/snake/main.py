"""Snake. Every line from here on is yours, and README.md leads the way."""
