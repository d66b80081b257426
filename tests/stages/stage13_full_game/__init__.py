"""Checkers for stage 13."""
