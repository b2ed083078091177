packages := array binary bytestring containers deepseq directory exceptions filepath ghc-boot-th integer-gmp mtl pretty \
    process stm template-haskell text time transformers unix

binary.conf: bytestring.conf containers.conf
bytestring.conf containers.conf: template-haskell.conf
deepseq.conf stm.conf: array.conf
directory.conf: unix.conf
exceptions.conf: mtl.conf stm.conf template-haskell.conf
filepath.conf: bytestring.conf exceptions.conf
mtl.conf: transformers.conf
pretty.conf time.conf: deepseq.conf
process.conf: directory.conf
template-haskell.conf: ghc-boot-th.conf pretty.conf
text.conf: binary.conf
unix.conf: filepath.conf time.conf

containers.conf: private folder = containers/containers
ghc-boot-th.conf template-haskell.conf: private prepare = sed 's/@ProjectVersionMunged@/$(VERSION)/' $*/$*.cabal.in >$*/$*.cabal
# That part is in C++, for processors with vectors.
text.conf: private options = -f-simdutf
