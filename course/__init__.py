"""The `tanks` command, and the tools that build the course."""
