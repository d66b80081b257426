"""The one protocol of every box. Both sides run the same code, but for `judges_end` and `boxs_end`.

link                   calls in both directions, one inside another
mirror                 values as JSON, with their identity kept and their changes carried over
vocabulary             the classes and constants that both sides know by name
judges_end, boxs_end   what each side lends to the other, and lets the other do
pygames                pygame's values
"""
