"""Bring a workspace that an earlier release made up to date.

given           the files that the course puts in a workspace
fingerprints    recognise them as an earlier release gave them, by its file in `releases/`
old_imports     mend the imports of what has moved, which `course.moves` lists
vs_code         VS Code's settings, which name this computer's Python
refreshing      decide what becomes of each file
"""
