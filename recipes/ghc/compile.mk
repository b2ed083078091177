# One process for each module, because what `ghc --make -j` writes depends on timing.
include ../extra/flags.mk
c_objects := $(patsubst %.c,%.o,$(wildcard cbits/*.c))

$(OUT)/lib/ghc/bin/ghc: ghc
	install -D $< $@

modules := $(sort $(shell sed -n 's/ :.*//p' modules.mk))
objects := $(filter %.o,$(modules))

# These never run in a compiler that goes through C and has no interpreter, or only to print a message.
cold := $(addprefix GHC/,ByteCode/% Cmm/Parser.o CmmToAsm% CmmToLlvm% Driver/Backpack.o Driver/Session.o Hs/Dump.o \
    Hs/Instances.o HsToCore/Quote.o HsToCore/Ticks.o Iface/Ext/% JS/% Linker/Loader.o Llvm% Runtime/% StgToByteCode.o \
    StgToJS% Tc/Gen/Splice.o ThToHs.o Wasm/% Core/Lint.o Cmm/Lint.o Stg/Lint.o Tc/Errors.o Tc/Errors/% Types/Error/Codes.o) \
    %/Errors/Ppr.o %/Errors/Types.o GHC.o GHCi/% Main.o
level = $(if $(filter $(cold),$(@:-boot=)),-O0,-O)
# Only the compiler's own package has this extension.
own = $(if $(wildcard ../src/compiler/$<),-XMonoLocalBinds)
compile = @echo $< $(level); ghc +RTS -A128m -RTS $(flags) $(own) $(level) -c $<

$(objects): %.o: %.hs
	$(compile)
$(filter %.o-boot,$(modules)): %.o-boot: %.hs-boot
	$(compile)
$(c_objects): %.o: %.c
	ghc -I. -optc-O2 -optc-std=gnu17 -c $<
include modules.mk

ghc: $(objects) $(c_objects)
	ghc $(flags) -threaded -rtsopts=all '-with-rtsopts=-K512M -A64m -T' $^ -o $@
