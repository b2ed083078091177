# Read after precompile.mk, for the compilers that make the profile.

cc1 cc1plus xgcc: private ALL_LINKERFLAGS += -fprofile-generate
cc1 cc1plus: private ALL_LINKERFLAGS += fixed-addresses.o \
    $(patsubst %,-Xlinker --wrap=%,calloc free main malloc mmap realloc)

# They write their counts to the folder that they run in. This folder's own name would move their data by its length.
$(hot_objects): private COMPILER := env PWD=/proc/self/cwd $(COMPILER)

remove-hot-objects:
	rm -f $(hot_objects) *-hot.h.gch
