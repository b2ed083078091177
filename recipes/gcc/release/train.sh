# shellcheck shell=sh
# Compiles the preprocessed files here as users would, with the compilers in the folder $1.
# Nothing of the machine may reach them: its memory, its variables, the time or this folder's name.
compile() {
    env -i PWD=/proc/self/cwd "$@" -quiet -w -fpreprocessed -frandom-seed=0 \
        --param=ggc-min-expand=100 --param=ggc-min-heapsize=65536 -o output.s
}

for level in -O2 '-O2 -g' '-Os -ffunction-sections' '-O0 -g' -O3; do
    # shellcheck disable=SC2086
    for file in *.i; do compile "$1/cc1" "$file" -std=gnu17 $level; done
    # shellcheck disable=SC2086
    for file in *.ii; do compile "$1/cc1plus" "$file" -std=gnu++23 $level; done
done
