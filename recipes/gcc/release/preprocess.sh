# shellcheck shell=sh
# Writes the programs for train.sh here. $1 holds the compilers, $2 is GCC's source, and $3 this file's folder.
# The target has no C library yet, and libstdc++ is not configured, so headers stand in for both.
compilers=$1 source=$2 library=$2/libstdc++-v3

mkdir -p stand-ins/sys stand-ins/bits
for name in config ctype dconfig errno gstdint limits signal stdio stdlib string sys/types; do
    cp "$3/c-library.h" "stand-ins/$name.h"
done
for name in libbacktrace/dwarf libdecnumber/decNumber libiberty/cp-demangle libiberty/md5 libiberty/splay-tree; do
    "$compilers/cc1" -quiet -E -std=gnu17 -ffreestanding -nostdinc -I"$compilers/include" -Istand-ins \
        -I"$source/include" "$source/$name.c" -o "${name#*/}.i"
done

settings='__GLIBCXX__|_GLIBCXX_(RELEASE|INLINE_VERSION|HAVE_ATTRIBUTE_VISIBILITY|EXTERN_TEMPLATE|USE_[A-Z0-9_]*)'
{ sed -E "s/^# *define ($settings) *\$/& 0/" "$library/include/bits/c++config" && echo '#endif'; } >stand-ins/bits/c++config.h
cp "$library"/libsupc++/*.h "$library"/config/os/generic/*.h "$library"/config/cpu/generic/*.h stand-ins/bits
"$compilers/cc1plus" -quiet -E -std=gnu++23 -ffreestanding -nostdinc -I"$compilers/include" -Istand-ins \
    -I"$library/include/std" -I"$library/include/c_global" -I"$library/include" -I"$library/libsupc++" \
    "$3/templates.cpp" -o templates.ii
