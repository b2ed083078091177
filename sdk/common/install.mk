# Installs what every SDK has: headers, specs, a linker script, and the files that set up make,
# CMake and Meson. An SDK's Makefile sets `source`, `root` and each of `build_file_fields`, and then
# includes this file. It sets IMAGE_STEM where all packed programs have one name, and IS_LINUX to 1 for Linux.

common := $(dir $(lastword $(MAKEFILE_LIST)))
build_file_fields = TARGET TRIPLE PACKER PACKER_FLAGS IMAGE_SUFFIX CPU_FAMILY CPU ENDIAN
worked_out_fields = IMAGE_STEM CMAKE_SYSTEM EXECUTABLE_SUFFIX MESON_SYSTEM HAS_PIC LIBRARY_KIND
build_files = rules.mk toolchain.cmake meson-cross.ini
scripts = run.sh run.cmd meson-pack.sh meson-pack.cmd
CMAKE_SYSTEM = $(if $(IS_LINUX),Linux,Generic)
EXECUTABLE_SUFFIX = $(if $(IS_LINUX),,.elf)
MESON_SYSTEM = $(if $(IS_LINUX),linux,none)
HAS_PIC = $(if $(IS_LINUX),true,false)
LIBRARY_KIND = $(if $(IS_LINUX),shared,static)
gcc_folder = $(root)/lib/gcc/$(TRIPLE)/$(shell $(TRIPLE)-gcc -dumpversion)

.PHONY: install-common install-build-files install-link-files install-headers
install-common: install-build-files install-link-files install-headers

$(build_files) $(scripts): %: $(common)%.in
	sed $(foreach field,$(build_file_fields) $(worked_out_fields),-e "s|@$(field)@|$($(field))|g") $< > $@

install-build-files: $(build_files) $(scripts)
	mkdir -p "$(root)/share/kiln"
	cp -f $(build_files) "$(root)/share/kiln"
	install -D run.sh "$(root)/bin/$(TRIPLE)-run"
	install -D -m644 run.cmd "$(root)/bin/$(TRIPLE)-run.cmd"
	install -D meson-pack.sh "$(root)/bin/$(TRIPLE)-meson-pack"
	install -D -m644 meson-pack.cmd "$(root)/bin/$(TRIPLE)-meson-pack.cmd"

# Takes in the specs of the recipe project-tools, which a target need not have. %" is an empty word.
project_specs = '*self_spec:' '+ %{%:if-exists-then-else(embedded-files.specs%s %"):%:include(embedded-files.specs)}' ''

# An installed specs file replaces the built-in ones, so it repeats them first.
# Meson gives -pthread to every compiler. GCC accepts an option once a spec has used it, as this one does to no effect.
specs: $(source)/link/$(TARGET).specs
	$(TRIPLE)-gcc -dumpspecs > $@
	printf '%s\n' '*self_spec:' '+ %:if-exists(%{pthread})' '' $(project_specs) >> $@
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
