//! What projects choose GCC 16 for. With the catalog in `gcc-16`, all the other tests run under it too.

use crate::prelude::*;

#[apply(trial)]
#[needs(With("gcc-16"))]
fn a_project_that_asks_for_it_has_embed_and_cxx26(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.tools("kiln new game --target $TARGET --lang c++ --with gcc-16 --no-pin").passed();
    std::fs::write(desk.path("level.bin"), [3, 0, 200, 10, 255]).unwrap();
    std::fs::copy(desk.program("cxx26.cpp"), desk.path("cxx26.cpp")).unwrap();
    desk.write("level.c", "const unsigned char level_from_c[] = {\n#embed \"level.bin\"\n};\n");
    let script = "unset KILN_TOOLCHAIN; cd game; make >&2
        kiln exec -- $T-gcc -dumpversion
        kiln exec -- $T-gcc -O2 -c ../level.c
        kiln exec -- $T-g++ -O2 -Wall -Wextra -Werror -std=c++26 -freflection ../cxx26.cpp level.o -o program.elf
        kiln run program.elf";
    let expected = "16.2.0\n5 bytes, sum 468, same in C 1\nlast 30\nsprite 2 y\nheld 468\noff the map\n";
    assert_eq!(desk.tools(script).passed(), expected);
}
