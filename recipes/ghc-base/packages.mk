packages := ghc-prim ghc-bignum base

ghc-prim.conf: private prepare = cp $(DEPS)/build-only/ghc/PrimopWrappers.hs ghc-prim/GHC

# It takes only GMP's header. To need libgmp would make every edit of the SDK rebuild these.
ghc-bignum.conf: ghc-prim.conf
ghc-bignum.conf: private options = -fgmp --configure-option=--with-gmp --configure-option=--with-intree-gmp
ghc-bignum.conf: private prepare = \
    sed 's/@GMP_LIMB_BITS@/32/; s/@DEFN_LONG_LONG_LIMB@//; s/@[A-Za-z_]*@/0/' ../gmp/gmp-h.in >ghc-bignum/include/ghc-gmp.h
ghc-bignum.conf: private amend = echo 'extra-libraries: gmp' >>$@

base.conf: ghc-bignum.conf
base.conf: private options = --configure-option=CPPFLAGS=-I$(CURDIR)/base
base.conf: private prepare = cp ../src/utils/fs/fs.h base/include && cp ../src/utils/fs/fs.c base/cbits
