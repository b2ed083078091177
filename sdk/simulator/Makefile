# Builds the simulator in the current folder. UNICORN holds its CPU core, and CPUS the rules.

source := $(dir $(lastword $(MAKEFILE_LIST)))
root = $(DESTDIR)$(PREFIX)

CFLAGS = -std=gnu17 -O2 -Wall -Wextra -Werror -frounding-math -I$(source) -I. -isystem $(UNICORN)/include
shared = $(sort $(wildcard $(source)*.c))

.DELETE_ON_ERROR:
.PHONY: install

install: ps2-sim
	mkdir -p "$(root)/bin"
	cp $^ "$(root)/bin"

ps2-sim: $(shared) $(sort $(wildcard $(source)ps2/*.c)) r5900.inc
	$(CC) $(CFLAGS) -static -s $(filter %.c,$^) $(UNICORN)/lib/libunicorn.a -lpthread -lm -o $@

%.inc: $(CPUS)/%.txt
	awk -f $(source)rules.awk $< > $@
