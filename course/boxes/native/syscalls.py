"""The system calls that a submission may make. Linux only.

Landlock guards the contents of files. On the kernels of Debian 12 and Ubuntu 24.04 it does not
guard UDP, Unix sockets, signals, new processes or a file's mode, so seccomp refuses all of those.
"""

import errno
import fcntl
import os
import termios

import pyseccomp as seccomp  # type: ignore[import-untyped, unused-ignore]

CLONE_THREAD = 0x10000

ALLOWED = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 pipe pipe2 sendto recvfrom
    fstat stat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir umask mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    ftruncate fsync fdatasync flock
    brk mmap munmap mremap mprotect madvise membarrier
    futex set_robust_list rseq sched_yield sched_getaffinity
    poll ppoll select pselect6 nanosleep clock_nanosleep pause restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack setitimer getitimer alarm
    clock_gettime clock_getres gettimeofday time times getrusage getrandom uname sysinfo
    getpid getppid gettid getuid geteuid getgid getegid exit exit_group
"""
FORBIDDEN = "socket socketpair fork vfork execve kill tgkill chmod fchmodat truncate symlink link"
"""The rest are refused too, but as unknown: the C library then tries an older call instead."""

FILE_COMMANDS = (
    *(fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC),
    *(fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL),
)


def _make_filter() -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))

    def allow_if(call: str, argument: int, value: int, mask: int = 2**64 - 1) -> None:
        rules.add_rule(seccomp.ALLOW, call, seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value))

    for call in ALLOWED.split():
        rules.add_rule(seccomp.ALLOW, call)
    for call in FORBIDDEN.split():
        rules.add_rule(seccomp.ERRNO(errno.EPERM), call)
    allow_if("clone", 0, CLONE_THREAD, mask=CLONE_THREAD)  # A thread ends with its process.
    allow_if("prlimit64", 2, 0)  # To read a limit, but not to set one.
    for command in FILE_COMMANDS:
        allow_if("fcntl", 1, command)
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow_if("ioctl", 1, request)
    # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
    for call, flags in (("open", 1), ("openat", 2)):
        allow_if(call, flags, 0, mask=os.O_TRUNC)
        allow_if(call, flags, os.O_WRONLY, mask=os.O_ACCMODE)
        allow_if(call, flags, os.O_RDWR, mask=os.O_ACCMODE)
    return rules


FILTER = _make_filter()
