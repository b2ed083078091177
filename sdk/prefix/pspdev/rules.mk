compiler = .
packages = $$root/psp/lib/pkgconfig:$$root/psp/share/pkgconfig

install-own: pkg-config
	install -D pkg-config "$(files)/bin/psp-pkg-config"
	install -D $(own)/cmake.sh "$(files)/bin/psp-cmake"
	install -D -m644 $(own)/psp-cmake.cmake "$(files)/psp/share/psp-cmake.cmake"
	install -D -m644 $(own)/pspdev.ld "$(files)/psp/lib/pspdev.ld"
