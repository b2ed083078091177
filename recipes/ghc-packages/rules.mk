# Builds each of `packages` after those that NAME.conf depends on. A package may set `folder`, `prepare`, `options` and `amend`.
top := $(CURDIR)/lib/ghc/lib
setup := $(DEPS)/build-only/bin/ghc-setup
folder = $*

# Sections let the linker drop what a program does not use. Some packages ask for -O2, which takes far longer through C.
ghc_options := -O1 -w -fomit-included-files -optc-ffunction-sections -optc-fdata-sections -optc-I../stand-ins
configure := --prefix=$(top) --libdir=$(top) '--libsubdir=$$pkgid' '--ipid=$$pkgid' --disable-shared --disable-library-for-ghci \
    --with-ghc=$(CURDIR)/bin/ghc --with-ghc-pkg=$(CURDIR)/bin/ghc-pkg --with-hsc2hs=$(DEPS)/lib/ghc/bin/hsc2hs \
    $(foreach tool,gcc ld ar strip,--with-$(tool)=$(CURDIR)/bin/$(TRIPLE)-$(tool)) \
    --configure-option=--host=$(TRIPLE) $(ghc_options:%=--ghc-option=%)

export CONFIG_SITE := $(CURDIR)/config.site

all: $(packages:%=$(OUT)/lib/ghc/lib/package.conf.d/%.conf)

# Without these, configure guesses each number with a dozen compilations, and takes the two pointers for -1.
config.site:
	$(CC) -E -dM -include errno.h -include signal.h -x c /dev/null \
	    | sed -n 's/^#define \(\(E\|SIG\)[A-Z0-9_]*\) \([1-9][0-9]*\)$$/fp_cv_const_\1=\3/p' >$@
	printf '%s\n' fp_cv_const_SIG_DFL=0 fp_cv_const_SIG_IGN=1 >>$@

# GHC's stubs include it, and only a `wrapper` import uses it. To need libffi would make every edit of the SDK rebuild these.
stand-ins/ffi.h:
	mkdir $(@D)
	touch $@

# A package sees only those that it needs, since GHC's output depends on every name that it has read.
$(packages:=.conf): %.conf: | config.site stand-ins/ffi.h
	cp -R ../src/libraries/$(folder) $*
	chmod -R u+w $*
	$(prepare)
	mkdir $*/needs
	$(foreach need,$(basename $^),cp $(need).conf $(wildcard $(need)/needs/*.conf) $*/needs;)
	bin/ghc-pkg recache --package-db=$*/needs
	cd $* && $(setup) configure $(configure) --package-db=needs $(options) && $(setup) build && $(setup) copy
	cd $* && $(setup) register --gen-pkg-config=../$@
	$(amend)

$(OUT)/lib/ghc/lib/package.conf.d/%.conf: %.conf
	mkdir -p $(@D)
	cp -R $(top)/$*-[0-9]* $(@D)/..
	awk -f ../rules/fields.awk $< | sed 's|$(top)|$${pkgroot}|g' >$@
