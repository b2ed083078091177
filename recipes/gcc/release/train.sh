# shellcheck shell=sh
# Compiles the preprocessed files in the folder $1 as users would, with the compilers here.
# Nothing of the machine may reach them: its memory, its variables, the time or this folder's name.
compile() {
    env -i PWD=/proc/self/cwd "$@" -quiet -w -fpreprocessed -frandom-seed=0 \
        --param=ggc-min-expand=100 --param=ggc-min-heapsize=65536 -o training.s
}

for level in -O2 '-O2 -g' '-Os -ffunction-sections' '-O0 -g' -O3; do
    # shellcheck disable=SC2086
    for file in "$1"/*.i; do compile ./cc1 "$file" -std=gnu17 $level; done
    # shellcheck disable=SC2086
    for file in "$1"/*.ii; do compile ./cc1plus "$file" -std=gnu++23 $level; done
done
