;; Gives strings the same hashes in every build of the box, and so a set of them the same order.
;; componentize-py passes no environment to the Python that it starts. But it links in any native
;; library that it finds, and this one calls setenv("PYTHONHASHSEED", "0", 1) before Python starts.
(module
  (@dylink.0 (mem-info (memory 17 0)) (needed "libc.so"))
  (import "env" "memory" (memory 1))
  (import "env" "__memory_base" (global $text i32))
  (import "env" "setenv" (func $setenv (param i32 i32 i32) (result i32)))
  (data (global.get $text) "PYTHONHASHSEED\00" "0\00")
  (func (export "__wasm_call_ctors")
    (drop (call $setenv (global.get $text) (i32.add (global.get $text) (i32.const 15)) (i32.const 1)))))
