# shellcheck shell=sh
boot=$OUT/build-only/ghc-boot
mkdir -p "$boot/bin" "$boot/lib" "$boot/generated/GHC/Platform"
cp -R ../src/ghc-bootstrap "$boot"
cp -P ../gmp/lib/libgmp.so.* ../libffi/lib/libffi.so.* "$boot/lib"
chmod -R u+w "$boot"
for program in ghc ghc-pkg hsc2hs; do
    install ../extra/start.sh "$boot/bin/$program"
done
PATH=$boot/bin:$PATH

# The settings name conda's Clang and C library.
sed -i -e 's/"x86_64-conda-linux-gnu-clang++"/"c++"/; s/"x86_64-conda-linux-gnu-clang"/"cc"/; s/x86_64-conda-linux-gnu-//' \
    -e 's/ flags", " --sysroot.*"/ flags", ""/; s/\("Haskell CPP flags"\), ""/\1, "-E -undef -traditional"/' \
    "$boot"/ghc-bootstrap/lib/ghc-*/lib/settings
ghc-pkg recache
cc -std=gnu17 -O2 -c ../extra/old-glibc.c -o "$boot/lib/old-glibc.o"

for generator in deriveConstants genapply genprimopcode; do
    ghc -XHaskell2010 -w -outputdir "$generator" -i"../ghc/utils/$generator" Main -o "$boot/bin/$generator"
done

generated=$boot/generated
cc -E -undef -traditional -P -x c -I../ghc/compiler ../ghc/compiler/GHC/Builtin/primops.txt.pp >"$generated/primops.txt"
cp ../extra/Host.hs "$generated/GHC/Platform"
IFS=. read -r major minor level <<END
$(cat ../ghc/VERSION)
END
cat >"$generated/GHC/Version.hs" <<END
module GHC.Version where
import Prelude ()
cProjectGitCommitId = "$(cat ../ghc/GIT_COMMIT_ID)"
cProjectVersion = "$major.$minor.$level"
cProjectVersionInt = "$((major * 100 + minor))"
cProjectPatchLevel = "$level"
cProjectPatchLevel1 = "$level"
cProjectPatchLevel2 = ""
END
