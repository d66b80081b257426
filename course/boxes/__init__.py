"""Run code that nobody has vetted, in another process than whatever judges it.

    choosing        which kinds of box this computer has
    box             one running box, as the judge sees it: lines of text go in and out
    native/         a process under Landlock and seccomp
    wasm/           CPython in WebAssembly
    unconfined      a plain process, for a teacher who asks for no sandbox
    processes       start a helping process
    limits, usage   what the code may use, and how much it has
    wire/           calls and values, as those lines of text
    boxed, serving  a `Runner` in a box: its outside, and its inside

Whatever comes out of a box is untrusted. It is never executed, and never unpickled.
"""
