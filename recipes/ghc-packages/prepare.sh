# shellcheck shell=sh
# Makes ./bin/ghc and ./bin/ghc-pkg. They need an index of the packages of the step's needs, which are read-only.
set -eu
top=$PWD/lib/ghc/lib
mkdir -p "$top/package.conf.d" bin
ln -s "$DEPS/bin/$TRIPLE"-* bin
for entry in "$DEPS"/lib/ghc/lib/*; do
    [ -e "$top/${entry##*/}" ] || ln -s "$entry" "$top"
done
cp "$DEPS"/lib/ghc/lib/package.conf.d/*.conf "$top/package.conf.d"

start_with() { printf '#!/bin/sh\nexec "%s" "%s" "$@"\n' "$DEPS/lib/ghc/bin/$1" "$2" >"bin/$1" && chmod +x "bin/$1"; }
start_with ghc "-B$top"
start_with ghc-pkg "--global-package-db=$top/package.conf.d"
bin/ghc-pkg recache
