# shellcheck shell=sh
# Compiles programs as users would, with the compilers here. $1 is GCC's source, $2 this file's folder, and $3 that of
# stand-ins.sh. Nothing of the machine may reach the compilers: its memory, its variables, the time or this folder's name.
source=$1 library=$1/libstdc++-v3 stand_ins=$3

compile() {
    env -i PWD=/proc/self/cwd "$@" -quiet -w -ffreestanding -fbuiltin -nostdinc -Iinclude -I"$stand_ins" -frandom-seed=0 \
        -fno-canonical-system-headers --param=ggc-min-expand=100 --param=ggc-min-heapsize=65536 -o training.s
}

# shellcheck disable=SC2086
for level in -O2 '-O2 -g -Wall -Wextra' '-Os -ffunction-sections' '-O0 -g' -O3; do
    for name in libbacktrace/dwarf libdecnumber/decNumber \
        libiberty/cp-demangle libiberty/md5 libiberty/splay-tree; do
        compile ./cc1 "$source/$name.c" -I"$source/include" -std=gnu17 $level
    done
    compile ./cc1plus "$2/templates.cpp" -std=gnu++23 $level \
        -I"$library/include/std" -I"$library/include/c_global" -I"$library/include" -I"$library/libsupc++"
done
