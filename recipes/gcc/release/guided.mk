# Read after precompile.mk. GUIDANCE is `generate` for the compilers that make the profile, and then `use`.

# The libraries' busiest files are compiled again here, as the generators and the driver share the libraries.
library_objects := \
    $(patsubst %,libcpp/%.o,identifiers lex line-map macro symtab) \
    $(patsubst %,libiberty/%.o,hashtab obstack splay-tree xmalloc)
in_other_programs := $(GCC_OBJS) $(OBJS-libcommon) $(OBJS-libcommon-target) $(COLLECT2_OBJS) $(LTO_WRAPPER_OBJS)
guided_objects := $(filter-out $(in_other_programs),$(sort $(OBJS) $(C_OBJS) $(CXX_OBJS) $(library_objects)))
compilers := cc1 cc1plus lto1

# These ask the machine for its memory or its processor, or read what the training does not.
untrained := ggc-common.o libcpp/lex.o cp/module.o $(filter lto-% data-streamer% gimple-streamer% tree-streamer%,$(OBJS))

flags_to_generate = $(if $(filter $@,$(untrained)),,-fprofile-generate)
flags_to_use = -fprofile-use -Wno-missing-profile -flto -frandom-seed=$@
guidance = $(flags_to_$(GUIDANCE))

# Objects hold this folder's name, and the instrumented compilers' data would move by its length.
$(guided_objects): private COMPILER := env PWD=/proc/self/cwd $(COMPILER)
$(guided_objects): private ALL_CXXFLAGS += $(guidance)
%.h.gch: private ALL_CXXFLAGS += $(guidance)

libcpp/%.o: $(srcdir)/../libcpp/%.cc
	mkdir -p $(@D)
	$(COMPILER) -c $(CXXFLAGS) $(NOEXCEPTION_FLAGS) $(PICFLAG) $(guidance) -I../libcpp $(CPPINC) -I$(srcdir)/../include $< -o $@
libiberty/%.o: $(srcdir)/../libiberty/%.c
	mkdir -p $(@D)
	env PWD=/proc/self/cwd $(CC) -c $(CXXFLAGS) -std=gnu17 $(PICFLAG) $(guidance) -DHAVE_CONFIG_H -D_GNU_SOURCE \
	    -I../libiberty -I$(srcdir)/../include $< -o $@

# An archive has no index of what is compiled for LTO, unless ar finds the plugin.
$(compilers) cc1-checksum.cc cc1plus-checksum.cc: $(library_objects)
$(compilers): private ALL_LINKERFLAGS += $(filter-out $(hot_objects),$(OBJS)) $(library_objects) $(link_to_$(GUIDANCE))

link_to_generate = -fprofile-generate fixed-addresses.o $(patsubst %,-Xlinker --wrap=%,calloc free getpagesize main malloc mmap realloc)
link_to_use = -fprofile-use -flto=jobserver

remove-guided-objects:
	rm -f $(guided_objects) *.h.gch
