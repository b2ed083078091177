# The boot compiler's own libraries serve for all but the two that sources.mk takes.
packages := array base binary bytestring containers deepseq directory exceptions filepath ghc-boot-th ghc-heap ghc-prim \
    hpc process stm template-haskell time transformers unix
flags := -hide-all-packages $(packages:%=-package %) -w -I. -XHaskell2010 -XNoImplicitPrelude -XBangPatterns \
    -XScopedTypeVariables -XTypeOperators
