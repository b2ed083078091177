# Installs the freestanding libstdc++, with the hosted parts that need no streams, locales or threads:
#   make -f SOURCE/Makefile install TRIPLE=m68k-elf UPSTREAM=.../libstdc++-v3 FREESTANDING=... DESTDIR=... PREFIX=...

source := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
include $(source)/../variants.mk

headers = $(root)/$(TRIPLE)/include/c++/$(shell $(TRIPLE)-gcc -dumpversion)

# The freestanding library has the first line of each too, without the patch.
top = std/generator std/iterator std/optional \
	$(addprefix std/,any deque forward_list iosfwd list map queue set stack stdexcept string unordered_map \
		unordered_set vector) c_global/cmath c_global/cwchar c_compatibility/math.h
bits = unique_ptr.h \
	allocated_ptr.h atomic_wait.h basic_string.h basic_string.tcc charconv.h deque.tcc erase_if.h forward_list.h \
	forward_list.tcc hashtable.h hashtable_policy.h list.tcc localefwd.h memory_resource.h mofunc_impl.h \
	new_allocator.h node_handle.h ostream_insert.h postypes.h requires_hosted.h shared_ptr.h shared_ptr_atomic.h \
	shared_ptr_base.h specfun.h std_function.h stl_bvector.h stl_deque.h stl_list.h stl_map.h stl_multimap.h \
	stl_multiset.h stl_queue.h stl_set.h stl_stack.h stl_tempbuf.h stl_tree.h stl_vector.h stringfwd.h \
	unordered_map.h unordered_set.h vector.tcc

# Only some releases have these.
existing = $(notdir $(wildcard $(addprefix $(UPSTREAM)/include/$1/,$2)))
top += $(addprefix std/,$(call existing,std,flat_map flat_set inplace_vector meta))
bits += $(call existing,bits,cpyfunc_impl.h formatfwd.h funcref_impl.h funcwrap.h indirect.h move_only_function.h)
others = $(addprefix bits/,$(bits)) ext/string_conversions.h pstl/execution_defs.h pstl/pstl_config.h \
	$(patsubst %,pstl/glue_%_defs.h,algorithm memory numeric) tr1/special_function_util.h tr1/*.tcc

# <version> must not promise these.
lacking = chrono|chrono_udls|complex_udls|constexpr_complex|execution|filesystem|format|format_[a-z]*|formatters|$\
	fstream_native_handle|ios_noreplace|jthread|memory_resource|parallel_algorithm|print|quoted_string_io|$\
	scoped_lock|semaphore|shared_mutex|shared_timed_mutex|simd|spanstream|sstream_from_string_view|stacktrace|$\
	syncbuf|text_encoding|to_chars|to_string

upstream_files = c++98/list c++98/tree c++11/functional c++11/hashtable_c++0x c++11/shared_ptr
own_files = stdexcept throw

flags = -std=gnu++11 -Os -ffunction-sections -fdata-sections -nostdinc++ -isystem $(source)/../include/c++/c-library \
	-isystem "$(headers)" -isystem "$(headers)/backward" -isystem $(source)/../include

.PHONY: install-headers
install-headers:
	mkdir -p "$(root)/$(TRIPLE)/include"
	cp -RL --no-preserve=mode $(FREESTANDING)/include/c++ "$(root)/$(TRIPLE)/include"
	cd $(UPSTREAM)/include && cp --no-preserve=mode $(top) "$(headers)" && \
		cp --no-preserve=mode --parents $(others) "$(headers)"
	sed -Ei '/^#if !defined\(__cpp_lib_($(lacking))\)/,/^#endif/ s/^# (if|elif) /&0 \&\& /' "$(headers)/bits/version.h"
	find "$(headers)" -name c++config.h -exec sed -i '/^#define _GLIBCXX_HOSTED /r $(source)/settings.h' {} +

define variant_rules
$1_compile = $(TRIPLE)-g++ $$(flags) $($1_flags) -isystem "$$(headers)/$(TRIPLE)$($1_folder)"

$1/%.o: $(UPSTREAM)/src/%.cc install-headers
	@mkdir -p $$(@D)
	$$($1_compile) -c $$< -o $$@

$1/%.o: $(source)/%.cpp install-headers
	@mkdir -p $$(@D)
	$$($1_compile) -Wall -Wextra -Werror -c $$< -o $$@

install-$1: $(patsubst %,$1/%.o,$(upstream_files) $(own_files))
	install -D -m644 -t "$(root)/$(TRIPLE)/lib$($1_folder)" $(FREESTANDING)/lib$($1_folder)/lib*c++.a
	$(TRIPLE)-ar rsD "$(root)/$(TRIPLE)/lib$($1_folder)/libstdc++.a" $$^
endef
$(foreach variant,$(variants),$(eval $(call variant_rules,$(variant))))
