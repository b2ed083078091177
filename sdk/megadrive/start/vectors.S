/* The vector table, and the stubs between it and handlers written in C. */

/* Offsets in struct md_exception. */
#define STATE_SP 60
#define STATE_ADDRESS 64
#define STATE_SR 68
#define STATE_PC 70
#define STATE_VECTOR 74
#define STATE_SIZE 76

#define VECTOR_STACK_OVERFLOW 1
#define VECTOR_ADDRESS_ERROR 3

/* What an exception handler can count on. With less, it gets a fresh stack. */
#define HANDLER_STACK 512

#define FAULTS 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
#define TRAPS 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47

        .macro  unused count
        .rept   \count
        .long   exception_0
        .endr
        .endm

        .section .vectors, "a"
        .long   __stack_top, _start
        .irp    vector, FAULTS
        .long   exception_\vector
        .endr
        unused  14
        .long   __md_external_interrupt
        unused  1
        .long   __md_horizontal_interrupt
        unused  1
        .long   __md_vertical_interrupt
        unused  1
        .irp    vector, TRAPS
        .long   exception_\vector
        .endr
        unused  16

/* Draws in the default header unless the program has its own. */
        .globl  md_rom_header

        .macro  function name
        .type   \name, @function
\name:
        .endm

        .macro  interrupt name, handler
        function \name
        movem.l %d0-%d1/%a0-%a1, -(%sp)
        jsr     \handler
        movem.l (%sp)+, %d0-%d1/%a0-%a1
        rte
        .size   \name, . - \name
        .endm

        .text
        interrupt __md_external_interrupt, md_on_external
        interrupt __md_horizontal_interrupt, md_on_hblank

        function __md_vertical_interrupt
        movem.l %d0-%d1/%a0-%a1, -(%sp)
        /* Below RAM lie 31 mirrors of it, so runaway recursion lasts for frames. */
        move.l  %sp, %d0
        swap    %d0
        not.b   %d0
        bne.s   2f
        addq.l  #1, md_frame_count
        tst.b   __md_running
        beq.s   1f
        jsr     md_on_vblank
1:      movem.l (%sp)+, %d0-%d1/%a0-%a1
        rte
2:      movem.l (%sp)+, %d0-%d1/%a0-%a1
        bra.w   exception_1
        .size   __md_vertical_interrupt, . - __md_vertical_interrupt

/* Nothing is pushed until the stack pointer is known to be sound. */
        .irp    vector, 0, VECTOR_STACK_OVERFLOW, FAULTS, TRAPS
exception_\vector:
        move.w  #0x2700, %sr
        move.w  #\vector, state + STATE_VECTOR
        bra.w   __md_exception
        .endr

        function __md_exception
        movem.l %d0-%d7/%a0-%a7, state
        lea     state, %a0
        clr.l   STATE_ADDRESS(%a0)
        clr.w   STATE_SR(%a0)
        clr.l   STATE_PC(%a0)

        /* Outside RAM and its mirrors, the CPU's frame was never stored. */
        move.l  %sp, %d0
        or.l    #0xFF000000, %d0
        cmp.l   #0xFFE00000, %d0
        blo.s   .Lfresh_stack

        /* Bus and address errors, vectors 2 and 3, have a longer frame. */
        move.w  STATE_VECTOR(%a0), %d1
        or.w    #1, %d1
        cmp.w   #VECTOR_ADDRESS_ERROR, %d1
        bne.s   1f
        move.l  2(%sp), STATE_ADDRESS(%a0)
        addq.l  #8, %sp
1:      move.w  (%sp)+, STATE_SR(%a0)
        move.l  (%sp)+, STATE_PC(%a0)
        move.l  %sp, STATE_SP(%a0)

        cmp.l   #__ram_start + HANDLER_STACK, %d0
        blo.s   .Lfresh_stack
        cmp.l   #__stack_top, %d0
        bls.s   .Lcall_handler
.Lfresh_stack:
        lea     __stack_top, %sp

        /* The handler gets a copy, as it may raise an exception itself. */
.Lcall_handler:
        lea     STATE_SIZE(%a0), %a0
        moveq   #STATE_SIZE / 4 - 1, %d0
1:      move.l  -(%a0), -(%sp)
        dbra    %d0, 1b
        pea     (%sp)
        jsr     md_on_exception
        addq.l  #4, %sp

        move.w  #0x2700, %sr
        lea     state, %a0
        moveq   #STATE_SIZE / 4 - 1, %d0
1:      move.l  (%sp)+, (%a0)+
        dbra    %d0, 1b
        movem.l state, %d0-%d7/%a0-%a7
        move.l  state + STATE_PC, -(%sp)
        move.w  state + STATE_SR, -(%sp)
        rte
        .size   __md_exception, . - __md_exception

        .bss
        .balign 2
        .globl  md_frame_count
        .type   md_frame_count, @object
        .size   md_frame_count, 4
md_frame_count:
        .skip   4
state:
        .skip   STATE_SIZE
