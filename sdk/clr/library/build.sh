#!/bin/sh
# build.sh FOLDER
# Compiles the core library into FOLDER/mscorlib.dll, and what programs compile against into FOLDER/Kiln.dll.
set -eu
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")"
export LC_ALL=C

awk -f expand.awk ./*/*.cs.in >"$out/expanded.cs"
compile() { mcs -target:library -optimize -warn:4 -warnaserror "$@"; }
compile -unsafe -nostdlib -noconfig -runtimemetadataversion:v4.0.30319 -out:"$out/mscorlib.dll" ./*/*.cs "$out/expanded.cs"
compile -out:"$out/Kiln.dll" Kiln/*.cs
rm "$out/expanded.cs"
