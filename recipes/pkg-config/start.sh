#!/bin/sh
# pkg-config for @TRIPLE@. It sees the bundle's libraries, and those that PKG_CONFIG_PATH names.
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
export PKG_CONFIG_LIBDIR="$root/@TRIPLE@/lib/pkgconfig:$root/@TRIPLE@/share/pkgconfig"
# The bundle's files find their own folder, which must not get a second prefix.
unset PKG_CONFIG_SYSROOT_DIR
exec "$root/libexec/@TRIPLE@-pkgconf" "$@"
