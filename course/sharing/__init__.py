"""Give a student's game to someone who does not have the course.

    packing     the student's files, and the one file that a friend runs with Python
    web         the same game as a page, beside the web player
    opening     what runs for the friend, from `bootstrap` on a desktop or `service` in a page
    rehearsal   a short trial of the packed game, before it is given away

Packing never imports the student's code, so it is safe to do for a whole class.
"""
