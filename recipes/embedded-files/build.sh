# shellcheck shell=sh
mkdir -p "$OUT/$TRIPLE/bin" "$OUT/$TRIPLE/lib"
cc -std=gnu17 -O2 -DTRIPLE="\"$TRIPLE\"" -I../bytes -I../linker -I../self -I../zlib -static -s \
    ../src/*.c ../bytes/*.c ../linker/*.c ../self/*.c \
    ../zlib/adler32.c ../zlib/crc32.c ../zlib/inf*.c ../zlib/zutil.c -o "$OUT/$TRIPLE/bin/embedded-files"
sed '/^#/d' ../specs/embedded-files.specs >"$OUT/$TRIPLE/lib/embedded-files.specs"
