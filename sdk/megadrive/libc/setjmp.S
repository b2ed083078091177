/* A jmp_buf holds the return address, in a1's place, and the registers that a call preserves. */

        .text
        .weak   setjmp
        .type   setjmp, @function
setjmp:
        move.l  (%sp)+, %a1
        move.l  (%sp), %a0
        movem.l %d2-%d7/%a1-%a7, (%a0)
        moveq   #0, %d0
        jmp     (%a1)
        .size   setjmp, . - setjmp

        .weak   longjmp
        .type   longjmp, @function
longjmp:
        move.l  4(%sp), %a0
#if __SIZEOF_INT__ == 2
        move.w  8(%sp), %d0
#else
        move.l  8(%sp), %d0
#endif
        bne.s   1f
        moveq   #1, %d0
1:      movem.l (%a0), %d2-%d7/%a1-%a7
        jmp     (%a1)
        .size   longjmp, . - longjmp
