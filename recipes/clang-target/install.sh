# shellcheck shell=sh
mkdir -p "$OUT/bin" "$OUT/$TRIPLE/bin"
for tool in clang clang++; do
    cc -std=gnu17 -O2 -DTRIPLE="\"$TRIPLE\"" -DTOOL="\"$tool\"" -I../bytes -I../linker -I../self -static -s \
        ../embedded-files/*.c ../bytes/*.c ../linker/*.c ../self/*.c -o "$OUT/bin/$TRIPLE-$tool"
done
# For GCC's -fuse-ld=lld, and Clang's -fuse-ld=bfd.
ln -s ../../bin/ld.lld "$OUT/$TRIPLE/bin/ld.lld"

gcc_version=$("$TRIPLE-gcc" -dumpversion)
# Clang looks for the file under its own spelling of the triple.
sed "s/@TRIPLE@/$TRIPLE/g; s/@GCC@/$gcc_version/g; s/@SCRIPT@/$LINKER_SCRIPT/; s/@FLAGS@/$CLANG_FLAGS/" \
    ../src/any.cfg "../src/$SYSTEM.cfg" >"$OUT/bin/$LLVM_TRIPLE.cfg"

[ "$SYSTEM" = bare ] || exit 0
mkdir -p "$OUT/lib/clang/$TRIPLE"
ln -s "../../gcc/$TRIPLE/$gcc_version/include/float.h" "$OUT/lib/clang/$TRIPLE/"
# Newlib's uses types that it does not declare.
printf '#include <stdint.h>\n#include_next <stdatomic.h>\n' >"$OUT/lib/clang/$TRIPLE/stdatomic.h"
{
    echo "# GCC's names for the console, and what its <float.h> expects."
    "$TRIPLE-gcc" -dM -E -xc /dev/null | sort |
        sed -nE 's/^#define (__(ps2|psp|PSP|(FLT|L?DBL)_IS_IEC_60559)__) (.*)/-D\1=\4/p'
} >>"$OUT/bin/$LLVM_TRIPLE.cfg"
