# Builds libffi for m68k or 32-bit MIPS Linux. The archive has no configure script.

src = ../src
cpu := $(firstword $(subst -, ,$(TRIPLE)))
family := $(cpu:mipsel=mips)
sources.m68k = ffi.c sysv.S
sources.mips = ffi.c o32.S
long_double.m68k = 1
long_double.mips = 0
name.m68k = M68K
name.mips = MIPS
$(if $(name.$(family)),,$(error add $(family) to recipes/libffi/Makefile))

sources = closures.c java_raw_api.c prep_cif.c raw_api.c tramp.c types.c $(sources.$(family):%=$(family)/%)
objects = $(sources:%=%.o)
include = -I. -I../extra -I$(src)/include -I$(src)/src/$(family)

install: libffi.a libffi.so.8 libffi.pc
	install -D -m 644 -t "$(OUT)/include" ffi.h $(src)/src/$(family)/ffitarget.h
	install -D -m 644 -t "$(OUT)/lib" libffi.a libffi.so.8
	install -D -m 644 -t "$(OUT)/lib/pkgconfig" libffi.pc
	ln -s libffi.so.8 "$(OUT)/lib/libffi.so"

libffi.a: $(objects)
	$(AR) rcsD $@ $^

libffi.so.8: $(objects)
	$(CC) -shared -Wl,-soname,$@ $^ -o $@

$(objects): %.o: $(src)/src/% ffi.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -std=gnu17 -fPIC -fexceptions -DHAVE_LONG_DOUBLE=$(long_double.$(family)) $(include) -c $< -o $@

ffi.h: $(src)/include/ffi.h.in
	sed 's/@VERSION@/$(VERSION)/; s/@TARGET@/$(name.$(family))/; s/@HAVE_LONG_DOUBLE@/$(long_double.$(family))/; s/@FFI_EXEC_TRAMPOLINE_TABLE@/0/' $< >$@

libffi.pc: $(src)/libffi.pc.in
	sed 's|@[a-z_]*prefix@|$(PREFIX)|; s|@[a-z]*libdir@|$(PREFIX)/lib|; s|@includedir@|$(PREFIX)/include|; s/@PACKAGE_NAME@/libffi/; s/@PACKAGE_VERSION@/$(VERSION)/' $< >$@
