#!/bin/sh
# Starts the boot compiler's program of this name with the machine's loader, as it names one of conda's.
# What it links is static, with the GMP of the step's needs.
for top in "${0%/*}"/../ghc-bootstrap/lib/ghc-*; do
    case ${0##*/} in
    ghc) set -- "-B$top/lib" "-L$DEPS/lib" -optl-static -optl-pthread -optl-s "-optl${0%/*}/../lib/old-glibc.o" "$@" ;;
    ghc-pkg) set -- --global-package-db "$top/lib/package.conf.d" "$@" ;;
    hsc2hs) set -- --cc=cc "--template=$top/lib/template-hsc.h" "$@" ;;
    esac
    exec /lib64/ld-linux-x86-64.so.2 "$top/bin/${0##*/}" "$@"
done
