/* What the loader reads. */

        .section .rodata.sceModuleInfo, "a"
        .balign 16
        .globl  module_info
module_info:
        .half   0                       /* a user's module */
        .byte   0, 1                    /* version 1.0 */
1:      .ascii  "program"
        .space  28 - (. - 1b)
        .word   _gp, __exports_start, __exports_end, __imports_start, __imports_end

        .section .lib.ent, "a"
        .word   0                       /* the nameless library, which every module exports */
        .half   0, 0x8000
        .byte   4, 1                    /* its length in words, and one variable */
        .half   1                       /* one function */
        .word   .Lexports

        .section .rodata.sceResident, "a"
.Lexports:
        .word   0xD632ACDB, 0xF01D73A7, module_start, module_info
