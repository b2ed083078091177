# eval "$(kiln env)"
# meson setup build --cross-file "$KILN_TOOLCHAIN/share/kiln/meson-cross.ini"
# meson compile -C build
project('@NAME@', 'c', default_options: ['buildtype=debugoptimized', 'warning_level=2', 'c_std=gnu17'])

program = executable('@NAME@.elf', 'src/main.c')

custom_target('@IMAGE@', input: program, output: '@IMAGE@', build_by_default: true,
  command: [find_program('kiln-pack'), '@INPUT@', '@OUTPUT@'])

# meson test -C build runs it in the emulator.
test('runs', program)
