"""What each picture of the lessons and the manual shows. `course.pictures` is their toolkit."""
