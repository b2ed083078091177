rts := ../src/rts
include := $(DEPS)/lib/ghc/lib/rts/include
name := libHSrts-$(shell sed -n 's/^version: *//p' $(rts)/rts.cabal.in)
platform := $(shell sed -n 's/.*"target platform string", "\(.*\)".*/\1/p' $(DEPS)/lib/ghc/lib/settings)

# The rest of the cabal file's list is for other systems and processors.
c_files := $(shell sed -n '/^ *c-sources: Adjustor.c/,/ fs.c$$/p' $(rts)/rts.cabal.in | grep -v '^ *--' | grep -o '[^ ]*\.c$$') \
    adjustor/LibffiAdjustor.c $(patsubst $(rts)/%,%,$(wildcard $(rts)/posix/*.c))
cmm_files := $(notdir $(wildcard $(rts)/*.cmm)) AutoApply.cmm
vpath %.c $(rts) ../src/utils/fs
vpath %.cmm $(rts) $(DEPS)/build-only/ghc

defines := -DCOMPILING_RTS -DNOSMP -DFS_NAMESPACE=rts -I$(rts) -I../src/utils/fs -I$(include)
sections := -ffunction-sections -fdata-sections
describe = -D$(1)Platform='"$(2)"' -D$(1)Arch='"$(word 1,$(subst -, ,$(2)))"' -D$(1)Vendor='"unknown"' -D$(1)OS='"linux"'
c_flags := -O2 -std=gnu17 -fno-strict-aliasing -fomit-frame-pointer $(sections) $(PREFIX_MAP) -DNO_REGS -DUSE_MINIINTERPRETER \
    -include ghcversion.h -DProjectVersion='"$(VERSION)"' -DGhcUnregisterised='"YES"' -DTablesNextToCode='"NO"' \
    $(call describe,Build,x86_64-unknown-linux) $(call describe,Host,$(platform)) $(call describe,Target,$(platform))

all: $(OUT)/lib/ghc/lib/rts/$(name).a $(OUT)/lib/ghc/lib/rts/$(name)_thr.a

# $(1) is the way, $(2) the end of its library's name, and $(3) its flags.
define way
$(1)/%.o: %.c
	@mkdir -p $$(@D)
	$$(CC) $$(defines) $$(c_flags) -DRtsWay='"rts_$(1)"' $(3) -c $$< -o $$@
$(1)/%.cmm.o: %.cmm
	@mkdir -p $$(@D)
	bin/ghc -O -this-unit-id rts $$(defines) $$(addprefix -optc,$$(defines) $$(sections) $(3)) $(3) -c $$< -o $$@
$(OUT)/lib/ghc/lib/rts/$(name)$(2).a: $(addprefix $(1)/,$(c_files:.c=.o) $(cmm_files:=.o))
	@mkdir -p $$(@D)
	$(TRIPLE)-ar qcs $$@ $$^
endef
$(eval $(call way,v,,))
$(eval $(call way,thr,_thr,-DTHREADED_RTS))
