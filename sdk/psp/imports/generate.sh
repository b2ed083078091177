#!/bin/sh
# Prints the assembly code that imports one library of the PSP's firmware.
# Usage: psp-imports LIBRARY.txt
# Each line has a function's name, and then its NID if that is not the hash of the name. # starts a comment.
set -euf

fail() {
    printf 'error: %s\nhelp: %s\n' "$1" "$2" >&2
    exit 1
}

require_name() {
    case $1 in
    '' | [0-9]* | *[!A-Za-z0-9_]*) fail "$table: \`$1\` is not a name" "use letters, digits and _" ;;
    esac
}

[ $# = 1 ] || fail "there is no table to read" "run psp-imports LIBRARY.txt"
table=$1
[ -f "$table" ] || fail "$table is not a file" "name a table of functions"
library=$(basename -- "$table" .txt)
require_name "$library"

functions=''
while read -r name nid; do
    [ -n "$name" ] || continue
    require_name "$name"
    [ -n "$nid" ] || nid=$(printf %s "$name" | sha1sum | sed -E 's/(..)(..)(..)(..).*/0x\4\3\2\1/')
    printf '%s\n' "$nid" | grep -qxE '0x[0-9A-Fa-f]{1,8}' || fail "$table: \`$nid\` is not a NID" "write it as in 0x446D8DE6"
    functions="$functions
        import  $name, $nid"
done <<END
$(sed "1s/^$(printf '\357\273\277')//; s/#.*//" <"$table" | tr -d '\r')
END
[ -n "$functions" ] || fail "$table names no function" "write one on each line"

cat <<END
        .set    noreorder
        .set    .Lcount, 0

        # The firmware takes the fifth to eighth words of the arguments in registers, and O32 puts them
        # on the stack. The loader writes over each stub.
        .macro  import name, nid
        .section .text.\\name, "ax"
        .globl  \\name
        .type   \\name, @function
\\name:  lw      \$8, 16(\$sp)
        lw      \$9, 20(\$sp)
        lw      \$10, 24(\$sp)
        j       \\name\\().stub
        lw      \$11, 28(\$sp)
        .size   \\name, . - \\name

        .section .sceStub.text
        .type   \\name\\().stub, @function
\\name\\().stub:
        jr      \$ra
        nop
        .size   \\name\\().stub, 8

        .section .rodata.sceNid
        .word   \\nid
        .set    .Lcount, .Lcount + 1
        .endm

        .section .rodata.sceResident, "a"
        .word   0
.Lname: .asciz  "$library"

        .section .sceStub.text, "ax"
        .balign 4
.Lstubs:
        .section .rodata.sceNid, "a"
        .balign 4
.Lnids:
$functions

        .section .lib.stub, "a"
        .word   .Lname
        .half   0, 0x4009               # any version, and missing functions are no error
        .byte   5, 0                    # its length in words, and no variables
        .half   .Lcount
        .word   .Lnids, .Lstubs
END
