"""A pretend computer, on which a whole pygame program runs unchanged, and faster than life.

virtual_clock   time that passes only when the program waits
event_queue     keys, timers and the close button
media           pictures, fonts and sounds, with no loudspeaker
luck            chosen rolls of `random`
computer        all of those, and a window that is read whenever it is shown
"""
