"""The `native` box: a process that the Linux kernel confines. It needs no root.

boxes             the judge's side
nursery           a warm process that has seen no checker and no student, and forks each box
files, syscalls   what a box may open, by Landlock; what else it may do, by seccomp
"""
