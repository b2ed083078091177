# Read after precompile.mk. GUIDANCE is `generate` for the compilers that make the profile, and then `use`.

compilers := cc1 cc1plus lto1

# The libraries' busiest files are compiled again here, as the generators and the driver share the libraries.
library_objects := \
    $(patsubst %,libcpp/%.o,identifiers lex line-map macro symtab) \
    $(patsubst %,libiberty/%.o,hashtab obstack splay-tree xmalloc)

# The training hardly runs these, so a profile would have them optimised for size. They are compiled once.
untrained := \
    %-pretty-print asan btfout c-family/c-ada-spec c-family/c-omp c/gimple-parser cp/contracts cp/coroutines cp/module \
    ctf% data-streamer% gimple-harden-% gimple-loop-% gimple-lower-bitint gimple-streamer% graphite% ipa-strub lto-% \
    modulo-sched omp-% print-% sanopt sel-sched% trans-mem tree-parloops tree-streamer% tree-vect-data-refs \
    tree-vect-loop% tree-vect-slp% tree-vect-stmts tsan ubsan
in_other_programs := $(GCC_OBJS) $(OBJS-libcommon) $(OBJS-libcommon-target) $(COLLECT2_OBJS) $(LTO_WRAPPER_OBJS)
guided_objects := \
    $(filter-out $(untrained:=.o) $(in_other_programs),$(sort $(OBJS) $(C_OBJS) $(CXX_OBJS))) $(library_objects)

# These ask the machine for its memory or its processor.
flags_to_generate = $(if $(filter $@,ggc-common.o libcpp/lex.o),,-fprofile-generate)
# The compilers catch no exception, and are stripped of the names for a backtrace.
flags_to_use = -fprofile-use -Wno-missing-profile -flto -frandom-seed=$@ -fno-asynchronous-unwind-tables
guidance = $(flags_to_$(GUIDANCE))

wrap = $(patsubst %,-Xlinker --wrap=%,calloc free malloc realloc $1)
link_to_generate = -fprofile-generate fixed-addresses.o $(call wrap,getpagesize main mmap)
link_to_use = -fprofile-use -flto=jobserver -fno-asynchronous-unwind-tables small-blocks.o $(call wrap)
# Code outside this share of the profile is optimised for size. More would take the archive past its limit.
link_to_use += --param=hot-bb-count-ws-permille=995
# Older GCCs write their partitions from 32 processes, whatever the number of jobs.
link_to_use += --param=lto-max-streaming-parallelism=1

# This folder's name would get into the objects, and move the instrumented compilers' data by its length.
anywhere := env PWD=/proc/self/cwd
$(guided_objects): private COMPILER := $(anywhere) $(COMPILER)
$(compilers): private LINKER := $(anywhere) $(LINKER)

$(guided_objects): private ALL_CXXFLAGS += $(guidance)
%.h.gch: private ALL_CXXFLAGS += $(guidance)

libcpp/%.o: $(srcdir)/../libcpp/%.cc
	mkdir -p $(@D)
	$(COMPILER) -c $(CXXFLAGS) $(NOEXCEPTION_FLAGS) $(PICFLAG) $(guidance) -I../libcpp $(CPPINC) -I$(srcdir)/../include $< -o $@
libiberty/%.o: $(srcdir)/../libiberty/%.c
	mkdir -p $(@D)
	$(anywhere) $(CC) -c $(CXXFLAGS) -std=gnu17 $(PICFLAG) $(guidance) -DHAVE_CONFIG_H -D_GNU_SOURCE \
	    -I../libiberty -I$(srcdir)/../include $< -o $@

# Named one by one, since an archive has no index of what is compiled for LTO unless ar finds the plugin.
$(compilers): $(library_objects)
$(compilers): private ALL_LINKERFLAGS += $(filter $(guided_objects),$(filter-out $(hot_objects),$(OBJS))) \
    $(library_objects) $(link_to_$(GUIDANCE))

# A precompiled header names its compiler by a checksum of the objects, and those for LTO differ from build to build.
# So the checksum is that of the linked program, and is written into it.
blank := no-checksum-yet.
cc1-checksum.cc cc1plus-checksum.cc:
	echo 'extern const unsigned char executable_checksum[] = "$(blank)";' >$@
checksum-of-%: % build/genchecksum
	strip $<
	place=$$(grep -Faob $(blank) $<) && sum=$$(build/genchecksum $< | grep -o '0x..' | cut -c3- | tr -d '\n') && \
	    printf %.16s "$$sum" | dd of=$< bs=1 seek="$${place%:*}" conv=notrunc

remove-guided-objects:
	rm -f $(guided_objects) *.h.gch
