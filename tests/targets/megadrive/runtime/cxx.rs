//! What C++ needs at run time.

use crate::megadrive::INT_SIZES;
use crate::prelude::*;

#[apply(trial)]
#[needs(MEGADRIVE)]
fn virtual_classes_local_statics_and_new_work(bundle: &Bundle) {
    let desk = bundle.desk();
    for flags in [&[][..], &["-fno-exceptions", "-flto"], &["-mshort"], &["-mshort", "-mpcrel", "-fno-exceptions"]] {
        desk.compile("runtime/classes.cpp", &[flags, &["-std=c++23"]].concat());
        assert_eq!(
            desk.run(&[]).passed(),
            "corners 4, square 1\nsquare gone\ninitialised\nstatic 2\nmisaligned 0\ntoo large 0\nparsed 12 100000\n",
            "{flags:?}"
        );
        let has_unwinder = desk.shell("m68k-elf-nm program.elf").passed().contains("_Unwind_RaiseException");
        assert_eq!(has_unwinder, !flags.contains(&"-fno-exceptions"), "{flags:?}");
    }
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn exceptions_unwind_and_an_uncaught_one_aborts(bundle: &Bundle) {
    let desk = bundle.desk();
    for flags in [&[][..], &["-mshort"], &["-flto"]] {
        desk.compile("runtime/exceptions.cpp", flags);
        let ran = desk.run(&[]);
        assert_eq!(ran.stdout, "unwound\nfailure\nbad_alloc\nthrough qsort 7\n", "{flags:?}: {}", ran.stderr);
        ran.failed_with("crashed: abort at 0x");
    }
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn faults_are_named_without_the_unwinder(bundle: &Bundle) {
    let desk = bundle.desk();
    let faults = [
        ("calls_pure_virtual", "pure virtual call"),
        ("reenters_static", "local static used while it is being initialised"),
        ("exhausts_memory", "out of memory in operator new"),
    ];
    for flags in INT_SIZES {
        for (fault, cause) in faults {
            desk.compile("runtime/faults.cpp", &[flags, &["-fno-exceptions", &format!("-DFAULT={fault}")]].concat());
            desk.run(&[]).failed_with(&format!("crashed: {cause} at 0x"));
        }
    }
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn containers_strings_and_smart_pointers_work(bundle: &Bundle) {
    let desk = bundle.desk();
    let worked = "vector 30 3 6 9 1 40 4 7 2 8\ndeque 3 1 0 2\nlist 30 9 6 3\nforward_list 1 2\nset 1 2 3 3\n\
        tops 40 298\nmaps 40 46 34 2\nunordered_set 3\na dozen and a half, or so, is 12.5 12 4.500000\n\
        users 1\ngone\nexpired 1, any 7\nmaths 5 12 1\n";
    let caught = "logic: vector::_M_range_check\nlogic: stoi\nbad_function_call\nstd::bad_alloc\ntoo far\n";
    for (flags, caught, cause) in
        [(&["-mshort"][..], caught, "abort"), (&["-fno-exceptions", "-fno-rtti"], "", "std::out_of_range")]
    {
        desk.compile("runtime/containers.cpp", &[flags, &["-std=c++23"]].concat());
        let ran = desk.run(&[]);
        assert_eq!(ran.stdout, format!("{worked}{caught}"), "{flags:?}: {}", ran.stderr);
        ran.failed_with(&format!("crashed: {cause} at 0x"));
        let has_unwinder = desk.shell("m68k-elf-nm program.elf").passed().contains("_Unwind_RaiseException");
        assert_eq!(has_unwinder, !caught.is_empty());
    }
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn the_hosted_headers_suit_every_standard_and_cost_nothing_unused(bundle: &Bundle) {
    let desk = bundle.desk();
    let headers = "algorithm cmath deque functional iterator list map memory numeric stdexcept string vector";
    let includes: String = headers.split(' ').map(|name| format!("#include <{name}>\n")).collect();
    desk.write("bare.cpp", "int main() { return 0; }\n");
    desk.write("full.cpp", &format!("{includes}int main() {{ return 0; }}\n"));
    let image = |name: &str, flags: &str| {
        desk.tools(&format!(
            "$T-g++ -O2 {flags} {name}.cpp -o program.elf; $T-objcopy -O binary program.elf {name}.bin"
        ))
        .passed();
        std::fs::read(desk.path(&format!("{name}.bin"))).unwrap()
    };
    let bare = image("bare", "");
    for flags in ["-std=c++98", "-std=c++11", "-std=c++17", "-std=c++26"] {
        assert!(image("full", flags) == bare, "{flags}");
    }
    let each_alone =
        "for name in $(find \"$KILN_TOOLCHAIN\"/$T/include/c++/[0-9]* -maxdepth 1 -type f ! -name '*.h'); do
        echo \"#include <${name##*/}>\" | $T-g++ -std=c++26 -w -fsyntax-only -xc++ -; done";
    desk.tools(each_alone).passed();
    desk.write("alone.cpp", "#include <algorithm>\n#include <memory>\n#include <ranges>\nchar *qsort, *sprintf;\n");
    desk.tools("$T-g++ -std=c++23 -ffreestanding -fsyntax-only alone.cpp").passed();
    desk.write(
        "yields.cpp",
        "#include <generator>\nstd::generator<int, void, std::allocator<int>> one() { co_yield 1; }\n",
    );
    desk.tools("$T-g++ -std=c++23 -fsyntax-only yields.cpp").passed();
    desk.write("streams.cpp", "#include <iostream>\n");
    desk.tools("$T-g++ -fsyntax-only streams.cpp").failed_with("iostream: No such file");
}
