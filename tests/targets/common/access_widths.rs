//! Memory is read and written in the widths that a program names.

use crate::prelude::*;

/// No emulator shows the width of an access, so this reads the disassembly.
#[apply(trial)]
#[needs()]
fn a_volatile_word_is_never_taken_in_parts(bundle: &Bundle) {
    let desk = bundle.desk();
    for work in
        ["*port &= ~0x300u", "*port ^= 0x10000", "while (*port & 0x100)", "sum = *port & 0xFF", "sum = *port >> 16"]
    {
        desk.write(
            "port.c",
            &format!("unsigned work(volatile unsigned *port, unsigned sum) {{ {work}; return sum; }}"),
        );
        let code = desk.tools("$T-gcc -O2 -c port.c; $T-objdump -d port.o").passed();
        let through_the_pointer = code.lines().filter(|line| line.contains("%a0@") || line.contains("(a0)"));
        let names = Vec::from_iter(through_the_pointer.map(|line| line.split('\t').nth(2).unwrap()));
        let is_whole = |name: &&str| ["movel", "lw", "sw"].contains(&name.split(' ').next().unwrap());
        assert!(!names.is_empty() && names.iter().all(is_whole), "{code}");
    }
}

#[apply(trial)]
#[needs()]
fn a_bit_field_is_read_at_any_address(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write(
        "fields.c",
        "struct __attribute__((packed)) record { long long before : 43, wanted : 15, after : 14; } records[2];
        __attribute__((noipa)) int first(void) { return records[0].wanted; }
        __attribute__((noipa)) int second(void) { return records[1].wanted; }
        int main(void) { records[0].wanted = 5000; records[1].wanted = -4993; return first() + second(); }",
    );
    desk.tools("$T-gcc -O2 fields.c -o program.elf").passed();
    assert_eq!(desk.run(&[]).status, Some(7));
}
