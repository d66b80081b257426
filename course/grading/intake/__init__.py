"""From a download to each student's files. `downloads.read_class` leads the way.

entries, archives   list the files in a folder, a zip or a tar
downloads, layouts  sort them by student, as Canvas or Moodle or the teacher named them
unpacking           look inside one student's archives, within limits
placing, choosing   find one student's stages, and choose among versions
handed_in           the result, as plain data
class_sheet, groups the teacher's gradebook, and their list of groups
spelling            whether two spellings are one name
"""
