# A Linux target needs little but the build systems' files. The recipe gives TARGET, TRIPLE, CPU, CPU_FAMILY and ENDIAN.

source := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
root = $(DESTDIR)$(PREFIX)

.PHONY: install refuse-static-pie
install: install-build-files refuse-static-pie

IS_LINUX = 1
PACKER = $(TRIPLE)-objcopy
PACKER_FLAGS = --strip-all
IMAGE_SUFFIX = .stripped
include $(source)/../common/install.mk

# GCC would make a dynamic program that starts as a static one. A specs file replaces the built-in ones.
refuse-static-pie:
	mkdir -p "$(gcc_folder)"
	$(TRIPLE)-gcc -dumpspecs > "$(gcc_folder)/specs"
	printf '%s\n' '*link:' '+ %{static-pie:%e-static-pie does not work for this target, so use -static or -pie}' '' >> "$(gcc_folder)/specs"
