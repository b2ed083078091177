# shellcheck shell=sh
PATH=$DEPS/build-only/ghc-boot/bin:$PATH
top=$OUT/lib/ghc/lib
include=$top/rts/include
mkdir -p "$top/package.conf.d" "$top/rts" "$OUT/build-only/ghc"

# This configure works only inside the source.
cp -R ../src/. .
chmod -R u+w .
./configure --target="$TRIPLE" --enable-unregisterised --disable-ld-override --disable-numa --disable-dwarf-unwind

{
    sed -n 's/^\(target-[a-z-]*\|llvm-target\) *= *\(.*\)/s|@\1@|\2|g/p' hadrian/cfg/system.config
    sed -n 's/^version: *\(.*\)/s|@rts-version@|\1|g/p' rts/rts.cabal.in
    echo "s|@tools@|\$topdir/../../../bin/$TRIPLE|"
} >fill.sed
sed -f fill.sed ../extra/settings.in >"$top/settings"
{
    sed -f fill.sed ../extra/rts.conf.in
    # The run-time system calls back into the libraries, which come before it in a link.
    grep -E '"-Wl,-u,(base|ghczmprim|hs)_' rts/rts.cabal.in | grep -v 'Windows\|hs_atomic.*64'
} >"$top/package.conf.d/rts.conf"
sed 's/@CXX_STD_LIB_LIBS@/stdc++/; /@/d' mk/system-cxx-std-lib-1.0.conf.in >"$top/package.conf.d/system-cxx-std-lib.conf"

cp -R rts/include "$include"
find "$include" -type f ! -name '*.h' -delete
sed -f fill.sed ../extra/ghcplatform.h.in >"$include/ghcplatform.h"
sed '/^#define \(PACKAGE_\|__GLASGOW_HASKELL\)/d' mk/config.h >"$include/ghcautoconf.h"
awk -v constants="$include/rts/EventLogConstants.h" -v types="$include/rts/EventTypes.h" -f ../extra/events.awk rts/gen_event_types.py
grep -rh '^__REDIR(' "$DEPS/$TRIPLE/include" | sed 's/^__REDIR(\(.*\), *\(.*\));/#pragma redefine_extname \1 \2/' | sort -u \
    >"$include/stg/RenamedFunctions.h"

mkdir constants
set --
for flag in -DUSE_MINIINTERPRETER -DNOSMP -fcommon -Irts "-I$include"; do
    set -- "$@" --gcc-flag "$flag"
done
deriveConstants --gen-header -o "$include/DerivedConstants.h" --tmpdir constants --target-os linux \
    --gcc-program "$TRIPLE-gcc" --nm-program "$TRIPLE-nm" "$@"
genapply "$include/DerivedConstants.h" >"$OUT/build-only/ghc/AutoApply.cmm"
genprimopcode --make-haskell-wrappers <"$DEPS/build-only/ghc-boot/generated/primops.txt" >"$OUT/build-only/ghc/PrimopWrappers.hs"
