# Builds libkiln-jit.a: one object, whose only global symbols are the header's.

rustc = $(TRIPLE)-rustc --edition 2024 -Copt-level=2 -Ccodegen-units=1 -Cpanic=abort --remap-path-prefix=$(abspath ..)=.

.PHONY: install
.DELETE_ON_ERROR:

install: libkiln-jit.a
	install -D -m644 libkiln-jit.a "$(OUT)/lib/libkiln-jit.a"
	install -D -m644 ../src/kiln-jit.h "$(OUT)/include/kiln-jit.h"

libkiln_jit.rlib:
	$(rustc) ../crate/src/lib.rs --crate-name kiln_jit --crate-type rlib -Clinker-plugin-lto

libwhole.a: libkiln_jit.rlib
	$(rustc) ../src/lib.rs --crate-name whole --crate-type staticlib -Clto -Cembed-bitcode=yes --extern kiln_jit=$<

# The other members are Rust's copies of libgcc's routines.
kiln-jit.o: libwhole.a
	$(AR) p $< $$($(AR) t $< | grep '^whole\.') >whole.o
	$(TRIPLE)-objcopy --wildcard --keep-global-symbol='kj_*' --remove-section=.llvmbc whole.o $@

libkiln-jit.a: kiln-jit.o
	$(AR) rcsD $@ $<
