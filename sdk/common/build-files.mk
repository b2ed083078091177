# Installs share/kiln/, the files that set up make, CMake and Meson.
# An SDK's Makefile sets `root`, the folder to install in, and each of
# `build_file_fields`, and then includes this file.

build_file_source := $(dir $(lastword $(MAKEFILE_LIST)))
build_file_fields = TARGET TRIPLE PACKER IMAGE_SUFFIX CPU_FAMILY CPU ENDIAN
build_files = rules.mk toolchain.cmake meson-cross.ini

$(build_files): %: $(build_file_source)%.in
	sed $(foreach field,$(build_file_fields),-e 's|@$(field)@|$($(field))|g') $< > $@

.PHONY: install-build-files
install-build-files: $(build_files)
	mkdir -p "$(root)/share/kiln"
	cp -f $^ "$(root)/share/kiln"
