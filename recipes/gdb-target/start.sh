#!/bin/sh
# GDB for @TRIPLE@.
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
triple=@TRIPLE@
case $triple in
# musl's programs do not say that they are for Linux.
*-linux*) set -- -iex 'set osabi GNU/Linux' -iex "set sysroot $root/$triple" "$@" ;;
esac
exec "$root/libexec/gdb" "$@"
