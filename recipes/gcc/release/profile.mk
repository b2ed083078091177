# Read after precompile.mk, for the compilers that make the profile.

cc1 cc1plus: private ALL_LINKERFLAGS += fixed-addresses.o -fprofile-generate \
    $(patsubst %,-Xlinker --wrap=%,calloc free malloc mmap realloc)

remove-hot-objects:
	rm -f $(hot_objects) *-hot.h.gch
