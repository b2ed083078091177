# A Linux target needs only the build systems' files. The recipe gives TARGET, TRIPLE, CPU, CPU_FAMILY and ENDIAN.

source := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
root = $(DESTDIR)$(PREFIX)

.PHONY: install
install: install-build-files

IS_LINUX = 1
PACKER = $(TRIPLE)-objcopy
PACKER_FLAGS = --strip-all
IMAGE_SUFFIX = .stripped
include $(source)/../common/install.mk
