"""Put what went wrong in a student's code into words, and say only what is true of that code.

explaining                  from an exception to a message, with the student's own line
exceptions, names, imports  what to do about it, going by what `crash` finds at that line
calls                       a call with the wrong kind of argument, or whose result is misused
spoiling                    a change to something that belongs to the whole game
typos                       syntax errors
"""
