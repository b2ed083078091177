# shellcheck shell=sh
# Installs the two scripts with the target's names in them.

fill_in() {
    install -D "../src/$1" "$2"
    sed -i "s/@TRIPLE@/$TRIPLE/g; s/@CPU@/$CPU/g; s/@TARGET@/$TARGET/g" "$2"
}
fill_in go.sh "$OUT/bin/$TRIPLE-go"
ln -s "$TRIPLE-go" "$OUT/bin/go"
# Go looks on PATH for this name.
fill_in run.sh "$OUT/libexec/kiln-go/go_linux_mipsle_exec"
