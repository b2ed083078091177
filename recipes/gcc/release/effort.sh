# shellcheck shell=sh
# Every file gets CXXFLAGS. The compilers' own are compiled twice, to be guided by a profile and optimised
# at link time, if the compilers run here and are built by a GCC that can do both.
export HOT_CXXFLAGS='' COLD_CXXFLAGS=''
echo 'int main() {}' >trial.cc
if [ -z "${BUILD_TRIPLE:-}" ] && c++ -v 2>&1 | grep -q '^gcc version' &&
    c++ --static -flto -fprofile-generate --param=lto-max-streaming-parallelism=1 trial.cc -o trial; then
    here=$SRC/../extra/release
    (cd gcc && cc -O2 -std=gnu17 -c "$here/fixed-addresses.c" "$here/small-blocks.c")
    make_gcc -f "$here/guided.mk" GUIDANCE=generate cc1 cc1plus stmp-int-hdrs

    # The build has run the compilers, and they saw the machine.
    find gcc -name '*.gcda' -exec rm {} +

    mkdir training
    (cd training && sh -eu "$here/stand-ins.sh" ../../src ../../extra/release)
    (cd gcc && sh -eu "$here/train.sh" ../../src ../../extra/release ../training)

    make_gcc -f "$here/guided.mk" remove-guided-objects
    make_gcc -f "$here/guided.mk" GUIDANCE=use checksum-of-cc1plus checksum-of-cc1 lto1
fi
