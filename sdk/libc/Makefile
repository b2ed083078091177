# Finishes the archives in NEWLIB. They serve our SDKs and the community's alike.

source := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
include $(source)/multilibs.mk

# Newlib calls `write`, and an SDK defines `_write`, so a program may replace either.
system_calls = close fcntl fork fstat getentropy getpid gettimeofday kill link lseek open read sbrk stat times unlink wait write

# An SDK has the locks, and libpthread has __getreent. The others are in common/.
replaced_in_libc = lock getreent aligned_alloc remove closedir readdir readdir_r rewinddir seekdir telldir towctrans_l

# These share an object with functions that stay, or are in both archives.
hidden = strtof strtof_l wcstof wcstof_l

added_to_libc = $(call objects,common) $(system_calls:%=objects/calls/%.o)
replaced_in_libm = s_fma sf_fma s_llround sf_remquo w_tgamma wf_tgamma
added_to_libm = $(call objects,maths)
include $(sort $(wildcard $(source)/$(CPU)/*.mk))

# GCC searches this folder between its own and newlib's.
install: install-limits
.PHONY: install-limits
install-limits:
	install -D -m644 -t "$(root)/$(TRIPLE)/sys-include" $(source)/common/limits.h

install-multilib: libc.a libm.a
	cp -f $^ "$(libraries)"
	ln -sf libc.a "$(libraries)/libg.a"
	for name in atomic dl rt; do $(TRIPLE)-ar rcsD "$(libraries)/lib$$name.a" || exit; done

objects/calls/%.o: $(source)/common/system-call.S.in
	@mkdir -p $(@D)
	$(compile) -DNAME=$* -DSDK_NAME=_$* -c -x assembler-with-cpp $< -o $@

.SECONDEXPANSION:
libc.a libm.a: %.a: $$(added_to_$$*)
	cat $(NEWLIB)/$(MULTILIB)/$@ > $@
	$(TRIPLE)-objcopy -D $(hidden:%=--localize-symbol=%) $(renamed) $@
	for name in $(replaced_in_$*); do \
		$(TRIPLE)-ar t $@ | grep -x "$*_a-$$name.o" && $(TRIPLE)-ar dD $@ "$*_a-$$name.o" || exit; done
	$(TRIPLE)-ar rsD $@ $^
