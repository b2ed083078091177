include ../extra/crate.mk

.PHONY: all
all: $(call rlib,test panic_abort)
	# A static program asks for this. GCC's unwinder has the same functions.
	echo 'INPUT(-lgcc_eh)' >"$(installed)/libunwind.a"

export STD_ENV_ARCH = $(shell $(TRIPLE)-rustc --print cfg | sed -n 's/^target_arch="\(.*\)"/\1/p')
feature = $(patsubst %,--cfg 'feature="%"',$1)
built = $(foreach name,$1,--extern $(name)=$(DEPS)/lib/rustlib/$(TRIPLE)/lib/$(call rlib,$(name)))
flags = -Zforce-unstable-if-unmarked $(call built,core alloc) $(call feature,rustc-dep-of-std)

$(call rlib,cfg_if getopts hashbrown libc rustc_demangle): private edition = 2021
$(call rlib,cfg_if): ../cfg-if/src/lib.rs
$(call rlib,rustc_demangle): ../rustc-demangle/src/lib.rs
$(call rlib,hashbrown): ../hashbrown/src/lib.rs
$(call rlib,hashbrown): private flags += $(call feature,nightly alloc core rustc-internal-api)
$(call rlib,libc): ../libc/src/lib.rs
# It takes core under another name.
$(call rlib,libc): private flags = -Zforce-unstable-if-unmarked $(call feature,rustc-dep-of-std) --cfg libc_thread_local \
	--extern rustc_std_workspace_core=$(DEPS)/lib/rustlib/$(TRIPLE)/lib/$(call rlib,core)

$(call rlib,unwind): ../src/unwind/src/lib.rs $(call rlib,libc)
$(call rlib,panic_unwind): ../src/panic_unwind/src/lib.rs $(call rlib,libc unwind)
$(call rlib,panic_abort): ../src/panic_abort/src/lib.rs
$(call rlib,panic_abort): private flags += -Cpanic=abort
$(call rlib,std_detect): ../src/std_detect/src/lib.rs $(call rlib,libc)

$(call rlib,std): ../src/std/src/lib.rs \
	$(call rlib,cfg_if hashbrown libc panic_abort panic_unwind rustc_demangle std_detect unwind)
$(call rlib,std): private flags += --cfg backtrace_in_libstd $(call feature,panic-unwind)
$(call rlib,getopts): ../getopts/src/lib.rs $(call rlib,std)
$(call rlib,test): ../src/test/src/lib.rs $(call rlib,getopts libc std)
