# Builds the simulator in the current folder. UNICORN holds its CPU core, and CPUS the rules.

MACHINE = ps2
cpu.ps2 = r5900
cpu.psp = allegrex
system := $(if $(findstring mingw,$(shell $(CC) -dumpmachine)),windows,unix)
suffix.windows = .exe
libraries.unix = -lpthread -lm

source := $(dir $(lastword $(MAKEFILE_LIST)))
root = $(DESTDIR)$(PREFIX)

CFLAGS = -std=gnu2x -O2 -Wall -Wextra -frounding-math -D_FILE_OFFSET_BITS=64 -I$(source) -I. -isystem $(UNICORN)/include
shared = $(sort $(wildcard $(source)*.c $(source)$(system)/*.c))
program = $(MACHINE)-sim$(suffix.$(system))

.DELETE_ON_ERROR:
.PHONY: install

install: $(program)
	mkdir -p "$(root)/bin"
	cp $^ "$(root)/bin"

$(program): $(shared) $(sort $(wildcard $(source)$(MACHINE)/*.c)) $(cpu.$(MACHINE)).inc
	$(CC) $(CFLAGS) -static -s $(filter %.c,$^) $(UNICORN)/lib/libunicorn.a $(libraries.$(system)) -o $@

%.inc: $(CPUS)/%.txt
	awk -f $(source)rules.awk $< > $@
