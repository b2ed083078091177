# shellcheck shell=sh
# Builds Go in a copy of its source, and installs what building programs needs.

[ "$(uname -m)" = x86_64 ] || { echo "error: Go's pinned bootstrap runs only on x86-64 Linux" >&2 && exit 1; }

cp -RL --no-preserve=mode ../src go
cd go

# The build cache knows a released compiler only by its version, and must not take this one for another.
changes=$(find src -type f | LC_ALL=C sort | xargs -d '\n' sha256sum | sha256sum | cut -c1-12)
sed -i "1s/\$/-kiln.$changes/" VERSION

# These two would become Go's defaults.
unset CC CXX
export GOROOT_BOOTSTRAP="$PWD/../../bootstrap/go" HOME="$PWD/../home" CGO_ENABLED=0 GOMAXPROCS="$JOBS" GOGC=300
(cd src && bash make.bash)

rm -r src/cmd pkg/tool/*/dist
mkdir -p "$OUT/lib/go/pkg" "$OUT/bin"
cp -R VERSION go.env bin lib src "$OUT/lib/go"
cp -R pkg/include pkg/tool "$OUT/lib/go/pkg"
ln -s ../lib/go/bin/gofmt "$OUT/bin/gofmt"
