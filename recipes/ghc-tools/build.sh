# shellcheck shell=sh
boot=$DEPS/build-only/ghc-boot
programs=$OUT/lib/ghc/bin
mkdir -p "$programs" "$OUT/lib/ghc/lib/bin" "$OUT/build-only/bin"
compile() {
    program=$1 && shift
    "$boot/bin/ghc" -XHaskell2010 -w -outputdir "${program##*/}" -o "$program" "$@"
}

compile "$programs/ghc-pkg" -i../src/libraries/ghc-boot -i"$boot/generated" -XNondecreasingIndentation ../src/utils/ghc-pkg/Main.hs
compile "$OUT/build-only/bin/ghc-setup" ../extra/Setup.hs

hsc2hs=../src/utils/hsc2hs
cat >Paths_hsc2hs.hs <<END
module Paths_hsc2hs where
import Data.Version
version = makeVersion [$(sed -n 's/^Version: //p' $hsc2hs/hsc2hs.cabal | tr . ,)]
getDataFileName :: FilePath -> IO FilePath
getDataFileName _ = pure ""
END
compile "$programs/hsc2hs" -DIN_GHC_TREE -i../src/libraries/ghc-boot -i$hsc2hs/src $hsc2hs/src/Main.hs

cc -std=gnu17 -O2 -static -s -I../src/utils/fs ../src/utils/unlit/unlit.c ../src/utils/fs/fs.c -o "$OUT/lib/ghc/lib/bin/unlit"
install -m 644 $hsc2hs/data/template-hsc.h ../src/driver/ghc-usage.txt ../src/llvm-passes ../src/llvm-targets "$OUT/lib/ghc/lib"
