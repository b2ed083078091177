# shellcheck shell=sh
# A static link would double the time of each of configure's trials.
run_configure LDFLAGS=
# This file tells gcc/configure that the linker has the plugin.
mkdir gcc
: >gcc/liblto_plugin.la
run_make configure-gcc all-libiberty all-libcpp all-libcody all-libdecnumber all-libbacktrace all-zlib
exe=$(sed -n 's/^exeext = //p' gcc/Makefile)

# The generators share the compilers' libraries, and the new driver is asked about itself, unless neither runs here.
if [ -z "${BUILD_TRIPLE:-}" ]; then
    driver=''
    mkdir "build-$HOST_TRIPLE"
    ln -s ../libiberty ../libcpp "build-$HOST_TRIPLE"
else
    driver=GCC_FOR_TARGET=$TRIPLE-gcc
    run_make all-build-libiberty all-build-libcpp
fi

make_gcc() {
    # Nobody reads warnings here, and the analyser's other files are empty when it is disabled.
    [ "$TUNING" = off ] || set -- -f Makefile -f ../../extra/levels.mk -f ../../extra/precompile.mk \
        GENERATOR_CFLAGS="$GENERATOR_CFLAGS" WARN_CXXFLAGS=-Wno-narrowing \
        ANALYZER_OBJS="analyzer/analyzer-pass.o analyzer/analyzer-language.o" "$@"
    run_make -C gcc CXXFLAGS="$CXXFLAGS" LDFLAGS="$LDFLAGS" LTO_DUMP_EXE= ${driver:+"$driver"} "$@"
}
make_compilers() { make_gcc native "gcc-cross$exe" start.encap lang.all.cross libgcc-support; }
# It sets the flags that levels.mk adds to CXXFLAGS.
# shellcheck source=/dev/null
[ "$TUNING" = off ] || . "../extra/$EFFORT/effort.sh"
make_compilers

# Nobody needs lto-dump, but its install rule wants a file.
: >gcc/lto-dump
make_gcc DESTDIR="$DESTDIR" LTO_DUMP_EXE=lto-dump -o lto-dump \
    install-common install-headers install-cpp install-driver install-lto-wrapper install-gcc-ar
release=$(cat "$SRC/gcc/BASE-VER")
programs=$OUT/libexec/gcc/$TRIPLE/$release
rm -rf "${OUT:?}/share" "$OUT/bin/$TRIPLE-lto-dump$exe" "$programs/install-tools" "$OUT/lib/gcc/$TRIPLE/$release/install-tools"
strip "$OUT"/bin/* "$programs"/*
# The driver and gcc-ar look for this file before they name it to Binutils.
: >"$programs/$(sed -n 's/^#define LTOPLUGINSONAME "\(.*\)"/\1/p' gcc/auto-host.h)"

# libgcc's build reads these from the compiler's build folder.
mkdir -p "$OUT/build-only/gcc"
for file in libgcc.mvars tconfig.h tm.h auto-host.h options.h insn-constants.h insn-flags.h insn-modes.h version.h; do
    cp "gcc/$file" "$OUT/build-only/gcc"
done
