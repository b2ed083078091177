# shellcheck shell=sh
mkdir -p "$OUT/bin" "$OUT/lib/ghc/lib/package.conf.d"
for program in ghc ghc-pkg hsc2hs; do
    ln -s "../lib/ghc/bin/$program" "$OUT/bin/$TRIPLE-$program"
done

cp -R --no-preserve=mode "$DEPS/lib/ghc/lib/package.conf.d" "$DEPS/lib/ghc/lib/settings" .
"$DEPS/lib/ghc/bin/ghc-pkg" --global-package-db=package.conf.d recache
# Readers need the lock's file, and cannot make it in a read-only bundle.
cp package.conf.d/package.cache package.conf.d/package.cache.lock "$OUT/lib/ghc/lib/package.conf.d"
