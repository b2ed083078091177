//! `kiln check` for the 24KEc. GNU as makes the planted cases.

use crate::prelude::*;

#[apply(trial)]
#[needs(OMEGA2)]
fn check_finds_floating_point_and_later_instructions(bundle: &Bundle) {
    let desk = bundle.desk();
    let findings = |body: &str, options: &str| {
        desk.write("f.s", &format!(".set push; .set mips64r2; .set hardfloat; .set dsp; f: {body}; .set pop\n"));
        desk.tools(&format!("$T-gcc -c f.s {options}")).passed();
        desk.shell("kiln check --target omega2 f.o").stdout
    };
    assert_eq!(findings("ext $2,$3,1,2; rdhwr $3,$29; addq.ph $2,$3,$4; mult $ac1,$2,$3; teq $2,$3", ""), "");
    for (body, finding) in
        [("add.s $f0,$f2,$f4", "floating-point"), ("ldc1 $f0,($2)", "ldc1"), ("daddu $2,$3,$4", "instruction")]
    {
        assert!(findings(body, "").contains(finding), "{body}");
    }
    assert_eq!(findings(".set noreorder; bal 1f; nop; .word -1; 1: lw $2,($31)", ""), "");
    assert!(findings(".set noreorder; bal 1f; nop; ld $2,($3); 1: jr $31; nop", "").contains("ld or sd"));
    assert!(findings("nop", "-mhard-float").contains("not software"));
}

#[apply(trial)]
#[needs(OMEGA2)]
fn mips16_code_passes_and_runs(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.compile("debugged.c", &["-mips16"]);
    desk.shell("kiln check --target omega2 program.elf").passed();
    assert_eq!(desk.run(&[]).stdout, "total 42\n");
    desk.write("pools.c", "int value; int get(void) { return value; } int next(int by) { return get() + value + by; }");
    for level in ["-O0", "-Os", "-O2"] {
        desk.tools(&format!("$T-gcc -mips16 {level} -c pools.c; kiln check --target omega2 pools.o")).passed();
    }
}
