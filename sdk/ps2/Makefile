# Builds the SDK in the current folder, and never writes beside its sources:
#   make -f SOURCE/Makefile install DESTDIR=... PREFIX=...

TRIPLE = mips64r5900el-ps2-elf
PREFIX = /usr/local

source := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
root = $(DESTDIR)$(PREFIX)

flags = -O2 -Wall -Wextra -Werror -ffunction-sections -fdata-sections -I$(source)/include -ffile-prefix-map=$(source)/=
objects = $(patsubst $(source)/%,objects/%.o,$(sort $(wildcard $(source)/$1/*.[cS])))

.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: install

install: crt0.o libps2.a libgloss.a install-common
	cp -f $(filter %.o %.a,$^) "$(root)/$(TRIPLE)/lib"

objects/%.o: $(source)/%
	@mkdir -p $(@D)
	$(TRIPLE)-gcc -std=gnu17 $(flags) -c $< -o $@

crt0.o: $(call objects,start)
	$(TRIPLE)-ld -r $^ -o $@

libps2.a: $(call objects,system) $(call objects,hardware)
	rm -f $@
	$(TRIPLE)-ar rcsD $@ $^

# Clang asks for a board's library by this name.
libgloss.a:
	echo 'INPUT(-lm -lps2)' > $@

TARGET = ps2
PACKER = $(TRIPLE)-objcopy
PACKER_FLAGS = --strip-all
IMAGE_SUFFIX = .packed.elf
CPU_FAMILY = mips64
CPU = r5900
ENDIAN = little
include $(source)/../common/install.mk
