# Installs what `kiln prefix` needs for one COMMUNITY: the layout, and the files that differ from the bundle's.
# The community's rules.mk sets `compiler`, the folder of the prefix that holds GCC's bin/.

source := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
own = $(source)/$(COMMUNITY)
kiln = $(DESTDIR)$(PREFIX)/share/kiln
files = $(kiln)/prefix

# Clang, Rust and C# stay behind, as they need our SDK.
gnu_tools = {addr2line,ar,as,c++,cpp,elfedit,g++,gcc,gdb,ld,nm,objcopy,objdump,ranlib,readelf,size,strings,strip}*
fill = sed -e 's|@TRIPLE@|$(TRIPLE)|g' -e 's|@GNU_TOOLS@|$(gnu_tools)|g' -e 's|@COMPILER@|$(compiler)|g' \
	-e 's|@PACKAGES@|$(packages)|g'

.DELETE_ON_ERROR:
.PHONY: install install-own

install: specs install-own
	install -D -m644 specs "$(files)/$(compiler)/lib/gcc/$(TRIPLE)/$$($(TRIPLE)-gcc -dumpversion)/specs"
	$(fill) $(own)/layout.toml.in > "$(kiln)/prefix.toml"

# Takes in the specs of the recipe embedded-files, which a target need not have. %" is an empty word.
embedded_specs = '*self_spec:' '+ %{%:if-exists-then-else(embedded-files.specs%s %"):%:include(embedded-files.specs)}' ''

# An installed specs file replaces the built-in ones, so it repeats them first.
specs: $(own)/link.specs
	{ $(TRIPLE)-gcc -dumpspecs && printf '%s\n' $(embedded_specs) && sed '/^#/d' $< | sed '/./,$$!d'; } > $@

pkg-config: $(source)/pkg-config.sh.in
	$(fill) $< > $@

include $(own)/rules.mk
