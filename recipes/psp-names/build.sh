# shellcheck shell=sh
cc -std=gnu17 -O2 -I../bytes -c ../linker/*.c ../bytes/bytes.c ../self/self.c
mkdir "$OUT/bin"
for tool in as c++ cpp g++ gcc; do
    cc -std=gnu17 -O2 -DTRIPLE="\"$TRIPLE\"" -DTOOL="\"$tool\"" -I../bytes -I../linker -I../self -static -s ../src/main.c ./*.o \
        -o "$OUT/bin/psp-$tool"
done

# The others learn the calling convention from their input.
program=$(echo "$OUT"/bin/psp-as*)
exe=${program##*/psp-as}
for tool in addr2line ar c++filt elfedit gcc-ar gcc-nm gcc-ranlib ld nm objcopy objdump ranlib readelf size strings strip; do
    ln -s "$TRIPLE-$tool$exe" "$OUT/bin/psp-$tool$exe"
done
