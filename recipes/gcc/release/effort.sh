# shellcheck shell=sh
# Every file gets CXXFLAGS. The hot ones are compiled twice, to be guided by a profile, if the
# compilers run here and are built by a GCC that has its library for profiles.
export HOT_CXXFLAGS='' COLD_CXXFLAGS=''
if [ -z "${BUILD_TRIPLE:-}" ] && cc -v 2>&1 | grep -q '^gcc version' && [ -f "$(cc -print-file-name=libgcov.a)" ]; then
    here=$SRC/../extra/release
    cc -O2 -std=gnu17 -c "$here/fixed-addresses.c" -o gcc/fixed-addresses.o
    HOT_CXXFLAGS=-fprofile-generate
    make_gcc -f "$here/profile.mk" cc1 cc1plus stmp-int-hdrs

    # The driver has run, and it saw the machine.
    rm -f gcc/*.gcda

    mkdir training
    (cd training && sh -eu "$here/preprocess.sh" ../gcc ../../src ../../extra/release)
    (cd gcc && sh -eu "$here/train.sh" ../training)
    # That file asks how much memory the machine has.
    rm gcc/ggc-common.gcda

    make_gcc -f "$here/profile.mk" remove-hot-objects
    HOT_CXXFLAGS=-fprofile-use
fi
