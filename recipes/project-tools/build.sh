# shellcheck shell=sh
for part in adler32 crc32 inffast inflate inftrees uncompr zutil; do
    cc -std=gnu17 -O2 -c "../zlib/$part.c"
done
mkdir -p "$OUT/bin" "$OUT/share/kiln"

link() { cc -std=gnu17 -O2 -I../bytes -static -s ../bytes/bytes.c "$@"; }
revision=$(cat ../assets/*.[ch] "../assets/$CONSOLE"/* | cksum)
# A fused multiply and add would give other samples on some hosts.
link -ffp-contract=off -DREVISION="\"$revision\"" -I../assets -I../packing -I../zlib \
    ../assets/*.c "../assets/$CONSOLE"/*.c ./*.o -o "$OUT/bin/$TRIPLE-assets"
link -DRAM_KIB="$RAM_KIB" -DROM_KIB="$ROM_KIB" ../memory-use/main.c -o "$OUT/bin/$TRIPLE-memory-use"

for file in project-tools.mk project-tools.cmake; do
    sed "s|@TRIPLE@|$TRIPLE|g" "../src/$file.in" >"$OUT/share/kiln/$file"
done
