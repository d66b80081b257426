"""Check a student's code.

`engine.check_stage` works inside the calling process, and runs anywhere, the browser included.
`supervisor.Supervisor` runs the engine in another process, within limits of time and memory.
"""
