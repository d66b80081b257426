"""The course in a browser. It runs in the page's worker.

In reading order:

    service         what a lesson's editor may ask for
    work            turns the text that the page keeps into a folder
    preview         plays a stage on that folder
    wiring          tells whether a wiring file is what stops the game
    zips            loads a submission into the page
    teachers_packs  loads a teacher's pack
    sharing         the Share button
"""
