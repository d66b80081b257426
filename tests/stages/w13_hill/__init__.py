"""The checkers of workshop w13."""
