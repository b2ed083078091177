# Builds and installs an SDK that stands on newlib: crt0.o from start/, and libTARGET.a from system/
# and hardware/. Its Makefile sets what install.mk needs, and includes this file in place of that.

flags = -O2 -Wall -Wextra -Werror -ffunction-sections -fdata-sections -I$(source)/include -ffile-prefix-map=$(source)/=
objects = $(patsubst $(source)/%,objects/%.o,$(sort $(wildcard $(source)/$1/*.[cS])))

.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: install

install: crt0.o lib$(TARGET).a libgloss.a install-common
	cp -f $(filter %.o %.a,$^) "$(root)/$(TRIPLE)/lib"

objects/%.o: $(source)/%
	@mkdir -p $(@D)
	$(TRIPLE)-gcc -std=gnu17 $(flags) -c $< -o $@

crt0.o: $(call objects,start)
	$(TRIPLE)-ld -r $^ -o $@

lib$(TARGET).a: $(call objects,system) $(call objects,hardware)
	rm -f $@
	$(TRIPLE)-ar rcsD $@ $^

# Clang asks for a board's library by this name.
libgloss.a:
	echo 'INPUT(-lm -l$(TARGET))' > $@

include $(dir $(lastword $(MAKEFILE_LIST)))install.mk
