# shellcheck shell=sh
# A static link would double the time of each of configure's trials.
run_configure LDFLAGS=
run_make configure-host
printf 'builtin-lto.lo: CPPFLAGS += -I../../gcc/lto-plugin -DBASE_VERSION=\\"%s\\"\n' "$(cat ../gcc/gcc/BASE-VER)" >>bfd/Makefile
run_make LDFLAGS="$LDFLAGS" all-binutils all-gas all-ld

run_make DESTDIR="$DESTDIR" install-strip-binutils install-strip-gas install-strip-ld
rm -r "${OUT:?}/share" "${OUT:?}/lib"
# These lines name the prefix. The compiler gives ld its library folders anyway.
sed -i '/^SEARCH_DIR/d' "$OUT/$TRIPLE"/lib/ldscripts/*
