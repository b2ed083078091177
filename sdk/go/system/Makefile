# Builds libgo-system.a, which every Go program for a console is linked with.

.PHONY: install
.DELETE_ON_ERROR:

install: libgo-system.a
	install -D -m644 $< "$(OUT)/lib/$<"

libgo-system.a: $(patsubst ../src/%.c,%.o,$(sort $(wildcard ../src/*.c)))
	$(AR) rcsD $@ $^

%.o: ../src/%.c
	$(CC) $(CFLAGS) -std=gnu23 -D_GNU_SOURCE -Wall -Wextra -Werror -ffunction-sections -fdata-sections -c $<
