# Gathers the compiler's modules in one folder, with those that it generates.
include ../extra/flags.mk
generated := $(DEPS)/build-only/ghc-boot/generated
trees := ../src/compiler ../src/libraries/ghc-boot ../src/libraries/ghci $(generated) ../extra
headers := $(addprefix ../src/rts/include/,rts/Bytecodes.h rts/storage/ClosureTypes.h rts/storage/FunTypes.h stg/MachRegs.h)
tables := can-fail code-size commutable data-decl docs fixity has-side-effects list out-of-line primop-info strictness \
    tag vector-tycons vector-tys vector-tys-exports vector-uniques

modules.mk: $(tables:%=primop-%.hs-incl) GHC/Platform/Constants.hs GHCi/FFI.hs ghc-llvm-version.h
	ghc $(flags) -M -dep-suffix '' -dep-makefile $@ Main.hs
	sed -i 's/\.hi$$/.o/; s/\.hi-boot$$/.o-boot/' $@

copied:
	cp -R --no-preserve=mode $(trees:=/.) $(headers) ../src/ghc/Main.hs .

option = $(if $(filter docs,$*),wired-in-docs,$(if $(filter list primop-info tag vector-%,$*),primop-)$*)
primop-%.hs-incl:
	genprimopcode --$(option) <$(generated)/primops.txt >$@

GHC/Platform/Constants.hs: copied
	deriveConstants --gen-haskell-type -o $@ --target-os linux

GHCi/FFI.hs: copied
	hsc2hs -I"$$(ghc-pkg field rts include-dirs --simple-output)" GHCi/FFI.hsc

ghc-llvm-version.h:
	sed -n 's/^LlvmM\(..\)Version=\([0-9]*\).*/#define sUPPORTED_LLVM_VERSION_M\U\1 \2/p' ../src/configure.ac >$@
