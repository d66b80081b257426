"""Grade a class. `classroom.grade_class` goes from the download to the finished reports."""
