include ../extra/crate.mk

.PHONY: all
all: $(call rlib,core compiler_builtins alloc)
flags = -Zforce-unstable-if-unmarked $(LIBRARY_FLAGS)

libcore-kiln.rlib: ../src/core/src/lib.rs
liballoc-kiln.rlib: ../src/alloc/src/lib.rs $(call rlib,core compiler_builtins)

builtins = libcompiler_builtins-kiln.rlib
$(builtins): ../src/compiler-builtins/compiler-builtins/src/lib.rs $(call rlib,core)
# An object for each function, so that none clashes with libgcc's.
$(builtins): private units = 10000
$(builtins): private flags += -Cembed-bitcode=no --cfg intrinsics_enabled --cfg optimizations_enabled --cfg f16_enabled \
	--cfg 'feature="compiler-builtins"' --cfg 'feature="unstable-intrinsics"'

# libgcc's are written for the CPU, and these would take their place in C code too.
left_to_libgcc = __(u?div|u?mod|mul)[sd]i3
$(builtins): private finish = $(TRIPLE)-nm -A --defined-only $@ | grep -E ' $(left_to_libgcc)$$' | cut -d: -f2 | \
	xargs $(TRIPLE)-ar dDs $@
