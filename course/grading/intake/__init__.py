"""From a download to each student's files. `downloads.read_class` leads the way.

entries, archives   list the files in a folder, a zip or a tar
downloads, layouts  sort them by student, as Canvas or Moodle or the teacher named them
unpacking           look inside one student's archives, within limits
placing, choosing   find one student's stages, and choose among versions
syntax              read their code without running it
handed_in           the result, as plain data
class_file, outline the teacher's class.yaml: what it means, and on which line it says so
name_lists          CSV files of students or groups, which that may name
class_sheet         the teacher's gradebook
moodle_columns      what else Moodle's says, in any language
"""
