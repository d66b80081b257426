"""The `wasm` box: CPython in WebAssembly, under wasmtime. It is the same on every computer.

boxes       the judge's side
building    make the box once, and keep it
host        the process that runs one instance after another
guest       the program inside, with `pretend_pygame`, and `bot_guest` for the arena
"""
