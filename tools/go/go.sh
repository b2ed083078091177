#!/bin/sh
# Go for @TRIPLE@. Its variables count for more than the user's, and than `go env -w`.
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
target=@TARGET@

# Building needs no kiln, but one that is there may refuse the toolchain.
said=$("${KILN:-kiln}" check-pin "$root" 2>&1)
if [ $? = 1 ]; then
    printf '%s\n' "$said" >&2
    exit 1
fi

# Go's cache sees no C header or library, so a flag tells this toolchain's from another's.
toolchain=$(cat -- "$root"/share/kiln/*.json | sha256sum | cut -c1-16)
export CC="@TRIPLE@-gcc -DKILN_TOOLCHAIN_$toolchain" CXX="@TRIPLE@-g++" AR="@TRIPLE@-ar" PKG_CONFIG="@TRIPLE@-pkg-config"
export GOROOT="$root/lib/go" GOTOOLCHAIN=local GOOS=linux GOARCH=mipsle GOMIPS="softfloat,@CPU@" CGO_ENABLED="${CGO_ENABLED:-1}"
export PATH="$root/libexec/kiln-go:$root/bin:$PATH"

# A console's C library has no resolver and no users, so `net` and `os/user` must do without C.
if [ "$target" != omega2 ]; then
    GOFLAGS=-tags=netgo,osusergo$("$GOROOT/bin/go" env GOFLAGS | sed 's/-tags=/&netgo,osusergo,/g; s/^./ &/')
    export GOFLAGS
fi
exec "$GOROOT/bin/go" "$@"
