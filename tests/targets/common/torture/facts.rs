//! What DejaGnu calls effective targets. They are stated and not probed, so that losing one fails a test.

use crate::prelude::*;
use kiln_test::dejagnu::matches;

type Holds = fn(&Target) -> bool;

/// For which targets the facts hold. The first row that has a name decides, and `NAME=VALUE` is for a requirement
/// with an argument.
const FACTS: [(Holds, &str); 12] = [
    (
        |_| true,
        "alias alloca asm cxa-atexit cxx11_abi double64plus exceptions exceptions_enabled fstack_protector gas
         gc-sections gld ilp32 indirect_calls indirect_jumps init_priority int32 int32plus label_values longlong64 lto
         named_sections non_bionic non_strict_prototype nonlocal_goto nonpic normal-mode pcc_bitfield_type_matters
         ptr32plus return_address rtti simulator size20plus size24plus size32plus stack-check stdint_types strub
         thread-fence thread_fence trampolines ucn untyped_assembly unwrapped visibility weak weak-override
         R_flag_in_section cmath cstdint float32 float32_runtime float64 float64_runtime std_allocator_new
         double64 hostedlib",
    ),
    (
        |target| target.is_hosted,
        "hosted binary-io c-std c99_runtime filesystem-ts gthreads gthreads-timed pthread random_device
         sched-yield signal sleep string-conversions swprintf time tls tls_runtime tzdb
         libatomic_available static static-libstdcxx",
    ),
    (|target| !target.is_hosted, "freestanding"),
    (
        |target| target.loader.is_some(),
        "atomic-builtins atomic-cmpxchg-word fork futex iconv=* mkfifo mmap net_ts_ip nprocs pie target-fs-*
         cpp-feature-test=__cpp_lib_text_encoding",
    ),
    (|target| target.torture.has_files, "fileio"),
    (|target| target.is_hosted && target.loader.is_none(), "newlib"),
    (|target| target.name != "ps2", "ieee_floats inf"),
    (|target| target.name == "m68k-linux", "large_long_double"),
    (|target| target.name == "ps2", "int128 mips64"),
    (|target| target.triple.starts_with("mips"), "little-endian scheduling asm_goto_with_outputs"),
    (|target| target.loader.is_some() || !target.triple.starts_with("mips"), "fpic"),
    (
        |_| false,
        // Of other processors and systems, and of what these toolchains leave out.
        "arm* avx* bmi2 cet coldfire_fpu ia32 powerpc* s390* sse* vmx_hw llp64 lp64 vxworks_kernel dll native
         broken_cplxf_arg default_packed dummy_wcsftime lax_strtofp newlib_nano_io newlib_broken_long_double_io
         pie_enabled short_enums dfp dfprt float16* float128* fgraphite fopenmp ifunc profiling* profile_update_atomic
         namedlocale* sharedlib debug-mode debug_mode parallel-mode tbb_backend run_expensive_tests pow10
         supports_stack_clash_protection cpp-feature-test=__cpp_lib_stacktrace",
    ),
];

pub fn holds(target: &Target, name: &str) -> Option<bool> {
    let row = FACTS.iter().find(|(_, names)| names.split_whitespace().any(|pattern| matches(pattern, name)));
    row.map(|(holds, _)| holds(target))
}
