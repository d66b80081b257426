"""Questions for a short oral, made from each student's own code.

what_ifs    small changes to the lines of a task
sheets      run the changed code in the sandbox, choose three changes, and write the page
"""
