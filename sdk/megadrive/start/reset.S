/* From power-on or the reset button to the first C function. */

#define VERSION 0xA10001
#define Z80_BUS_REQUEST 0xA11100
#define Z80_RESET 0xA11200
#define TMSS 0xA14000
#define VDP_DATA 0xC00000
#define VDP_CONTROL 0xC00004
#define PSG 0xC00011

#define WRITE_VRAM 0x40000000
#define WRITE_CRAM 0xC0000000
#define WRITE_VSRAM 0x40000010
#define STATUS_DMA_BUSY 1

/* Needs the VDP's data port in a0, its control port in a1 and 0 in d0. */
        .macro  clear_video_memory command, bytes
        move.l  #\command, (%a1)
        move.w  #\bytes / 16 - 1, %d1
1:      .rept   4
        move.l  %d0, (%a0)
        .endr
        dbra    %d1, 1b
        .endm

        .text
        .globl  _start
        .type   _start, @function
_start:
        move.w  #0x2700, %sr
        lea     __stack_top, %sp

        /* A console with TMSS locks the VDP until told this; one without has no such port. */
        moveq   #0x0F, %d0
        and.b   VERSION, %d0
        beq.s   1f
        move.l  #0x53454741, TMSS       /* "SEGA" */

        /* The reset button leaves the VDP alone. Reading the status drops a
         * half-written command, and a fill or copy may still be running. */
1:      lea     VDP_DATA, %a0
        lea     VDP_CONTROL, %a1
1:      move.w  (%a1), %d0
        btst    #STATUS_DMA_BUSY, %d0
        bne.s   1b

        lea     vdp_registers(%pc), %a2
        move.w  #0x8000, %d0
        moveq   #vdp_registers_end - vdp_registers - 1, %d1
1:      move.b  (%a2)+, %d0
        move.w  %d0, (%a1)
        add.w   #0x100, %d0
        dbra    %d1, 1b

        /* Full attenuation for channels 0 to 3: 0x9F, 0xBF, 0xDF, 0xFF. */
        move.b  #0x9F, %d0
1:      move.b  %d0, PSG
        add.b   #0x20, %d0
        bcc.s   1b

        moveq   #0, %d0
        move.w  %d0, Z80_BUS_REQUEST
        move.w  %d0, Z80_RESET

        clear_video_memory WRITE_CRAM, 128
        clear_video_memory WRITE_VSRAM, 80
        clear_video_memory WRITE_VRAM, 0x10000

        lea     __data_load, %a2
        lea     __data_start, %a3
        lea     __bss_start, %a4
        bra.s   2f
1:      move.l  (%a2)+, (%a3)+
2:      cmp.l   %a4, %a3
        blo.s   1b

        lea     __bss_end, %a4
        bra.s   2f
1:      move.l  %d0, (%a3)+
2:      cmp.l   %a4, %a3
        blo.s   1b

        move.w  #0x8134, (%a1)          /* register 1: add the vertical interrupt */
        move.w  #0x2000, %sr
        sub.l   %a6, %a6                /* ends a debugger's backtrace */
        jsr     __md_call_main
        .size   _start, . - _start

        .type   vdp_registers, @object
vdp_registers:
        .byte   0x04                    /* 0: no horizontal interrupt */
        .byte   0x14                    /* 1: display off, DMA allowed */
        .byte   0xC000 / 0x400          /* 2: plane A */
        .byte   0xB000 / 0x400          /* 3: window */
        .byte   0xE000 / 0x2000         /* 4: plane B */
        .byte   0xF800 / 0x200          /* 5: sprite table */
        .byte   0
        .byte   0                       /* 7: backdrop colour */
        .byte   0, 0
        .byte   0xFF                    /* 10: horizontal interrupt interval */
        .byte   0                       /* 11: planes scroll as a whole */
        .byte   0x81                    /* 12: 40 columns */
        .byte   0xFC00 / 0x400          /* 13: horizontal scroll table */
        .byte   0
        .byte   2                       /* 15: address increment */
        .byte   0x01                    /* 16: planes of 64 x 32 */
        .byte   0, 0                    /* 17, 18: no window */
vdp_registers_end:
        .size   vdp_registers, . - vdp_registers
        .balign 2
