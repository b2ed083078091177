# Builds Unicorn for little-endian MIPS64 alone. Its own build needs CMake, and makes all four MIPS cores.

src = ../src
guest = mips64el
host = $(subst x86_64,i386,$(firstword $(subst -, ,$(HOST_TRIPLE))))
system = $(if $(findstring mingw,$(HOST_TRIPLE)),win32,posix)

CFLAGS = -std=gnu11 -O2 -w -DNDEBUG -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DUNICORN_HAS_MIPS -DUNICORN_HAS_MIPS64EL \
	$(if $(filter i386,$(host)),-mcx16) -I. \
	$(addprefix -I$(src)/,glib_compat qemu qemu/include include qemu/tcg qemu/tcg/$(host))

# The files of one of upstream's lists.
listed = $(shell sed -n '/^[a-z_]*($1/,/^)/s/^ *\([^ $$]*\)\.c *$$/\1.o/p' $(src)/CMakeLists.txt)

guest_objects := $(call listed,UNICORN_ARCH_COMMON) $(call listed,$(guest)-softmmu STATIC)
other_objects := $(sort $(call listed,UNICORN_SRCS) $(call listed,UNICORN_COMMON_SRCS) \
	qemu/util/oslib-$(system).o qemu/util/qemu-thread-$(system).o)

install: libunicorn.a
	mkdir -p "$(OUT)/lib" "$(OUT)/include"
	cp $< "$(OUT)/lib"
	cp -R $(src)/include/unicorn "$(OUT)/include"

libunicorn.a: $(guest_objects) $(other_objects)
	ar qcsD $@ $^

# UNICORN_HAS_MIPS means both any MIPS core and the big-endian 32-bit one.
uc.o: CFLAGS += $(foreach name,uc_init reg_read reg_write,-D$(name)_mips=$(name)_$(guest))
$(guest_objects): CFLAGS += -DNEED_CPU_H -include $(guest).h -I$(guest)-softmmu -I$(src)/qemu/target/mips

$(guest_objects) $(other_objects): %.o: $(src)/%.c config-host.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c $< -o $@

# Nothing that pkg-config could find is wanted.
config-host.h:
	PKG_CONFIG=true sh $(src)/qemu/configure --cc=$(CC) --target-list=$(guest)-softmmu
	sh $(src)/qemu/scripts/create_config <$(guest)-softmmu/config-target.mak >$(guest)-softmmu/config-target.h
	sh $(src)/qemu/scripts/create_config <config-host.mak >$@
