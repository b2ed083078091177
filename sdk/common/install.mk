# Installs what every SDK has: headers, specs, a linker script, and share/kiln/, the files that
# set up make, CMake and Meson. An SDK's Makefile sets `source`, `root` and each of
# `build_file_fields`, and then includes this file.

common := $(dir $(lastword $(MAKEFILE_LIST)))
build_file_fields = TARGET TRIPLE PACKER PACKER_FLAGS MESON_PACKER IMAGE_SUFFIX CPU_FAMILY CPU ENDIAN
build_files = rules.mk toolchain.cmake meson-cross.ini
MESON_PACKER = [$(foreach word,$(PACKER) $(PACKER_FLAGS),'$(word)',)]
gcc_folder := $(root)/lib/gcc/$(TRIPLE)/$(shell $(TRIPLE)-gcc -dumpversion)

.PHONY: install-common install-build-files install-link-files install-headers
install-common: install-build-files install-link-files install-headers

$(build_files): %: $(common)%.in
	sed $(foreach field,$(build_file_fields),-e "s|@$(field)@|$($(field))|g") $< > $@

install-build-files: $(build_files)
	mkdir -p "$(root)/share/kiln"
	cp -f $^ "$(root)/share/kiln"

# An installed specs file replaces the built-in ones, so it repeats them first.
specs: $(source)/link/$(TARGET).specs
	$(TRIPLE)-gcc -dumpspecs > $@
	sed '/^#/d' $< | sed '/./,$$!d' >> $@

# Files are written with cat, as cp would pass on the sources' read-only mode.
install-link-files: specs
	mkdir -p "$(gcc_folder)" "$(root)/$(TRIPLE)/lib"
	cat specs > "$(gcc_folder)/specs"
	cat $(source)/link/$(TARGET).ld > "$(root)/$(TRIPLE)/lib/$(TARGET).ld"

install-headers:
	(cd $(source) && find include/ -type d) | while read -r folder; do \
		mkdir -p "$(root)/$(TRIPLE)/$$folder" || exit; done
	(cd $(source) && find include/ ! -type d) | while read -r file; do \
		cat "$(source)/$$file" > "$(root)/$(TRIPLE)/$$file" || exit; done
