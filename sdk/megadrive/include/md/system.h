/* Interrupts, CPU exceptions and the cartridge header.
 *
 * RAM is linked at 0xFFFF0000, a mirror of 0xFF0000. Mask a pointer to 24 bits
 * before handing it to hardware. */
#ifndef MD_SYSTEM_H
#define MD_SYSTEM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Vertical interrupts since reset, counted before md_on_vblank is called. */
extern volatile uint32_t md_frame_count;

/* Define any of these as a plain function to handle that interrupt.
 * md_on_vblank is called from the start of main until the program has ended. */
void md_on_vblank(void);
void md_on_hblank(void);
void md_on_external(void);

/* Masks all interrupts, and returns the status register to restore. */
static __inline__ uint16_t md_interrupts_disable(void)
{
    uint16_t status;
    __asm__ __volatile__("move.w %%sr,%0\n\tor.w #0x700,%%sr" : "=d"(status) : : "memory");
    return status;
}

static __inline__ void md_interrupts_restore(uint16_t status)
{
    __asm__ __volatile__("move.w %0,%%sr" : : "d"(status) : "memory", "cc");
}

/* The 68000's vector numbers, apart from the first two. */
enum md_vector {
    MD_VECTOR_UNEXPECTED = 0, /* any vector that the console never uses */
    MD_VECTOR_STACK_OVERFLOW = 1,
    MD_VECTOR_BUS_ERROR = 2,
    MD_VECTOR_ADDRESS_ERROR = 3,
    MD_VECTOR_ILLEGAL_INSTRUCTION = 4,
    MD_VECTOR_ZERO_DIVIDE = 5,
    MD_VECTOR_CHK = 6,
    MD_VECTOR_TRAPV = 7,
    MD_VECTOR_PRIVILEGE_VIOLATION = 8,
    MD_VECTOR_TRACE = 9,
    MD_VECTOR_LINE_A = 10,
    MD_VECTOR_LINE_F = 11,
    MD_VECTOR_TRAP_0 = 32 /* TRAP #n is this plus n */
};

struct md_exception {
    uint32_t d[8];
    uint32_t a[8];    /* a[7] is the stack pointer before the exception */
    uint32_t address; /* what a bus or address error accessed; otherwise 0 */
    uint16_t sr;
    uint32_t pc;      /* 0 if the stack pointer was outside RAM, which loses it */
    uint16_t vector;  /* an md_vector */
};

/* Define this to handle CPU exceptions; it runs with interrupts masked. If it
 * returns, the program goes on with the registers, sr and pc in `exception`. */
void md_on_exception(struct md_exception *exception);

/* What the default md_on_exception does: reports a crash and stops. */
void md_report_exception(const struct md_exception *exception) __attribute__((__noreturn__));

/* Bytes 0x100 to 0x1FF of the ROM. Text is padded with spaces. */
struct md_header {
    char system[16];
    char copyright[16];
    char domestic_title[48];
    char overseas_title[48];
    char serial[14];
    uint16_t checksum; /* filled in when the ROM is packed, like rom_end */
    char devices[16];
    uint32_t rom_start, rom_end;
    uint32_t ram_start, ram_end;
    char save_ram[12];
    char modem[12];
    char notes[40];
    char regions[16];
};

extern const struct md_header md_rom_header __attribute__((__section__(".md_header")));

/* Write one of these two, once, at file scope. Arguments are string literals. */
#define MD_TITLE(title) MD_HEADER(title, "", "GM 00000000-00", "J6", "JUE")

#define MD_HEADER(title, copyright, serial, devices, regions)                          \
    MD_FITS_(title, 48); MD_FITS_(copyright, 16); MD_FITS_(serial, 14);                \
    MD_FITS_(devices, 16); MD_FITS_(regions, 3);                                       \
    __attribute__((__used__)) const struct md_header md_rom_header = {                 \
        {MD_TEXT16_("SEGA MEGA DRIVE", 0)}, {MD_TEXT16_(copyright, 0)},                \
        {MD_TEXT48_(title)}, {MD_TEXT48_(title)},                                      \
        {MD_TEXT12_(serial, 0), MD_TEXT2_(serial, 12)}, 0, {MD_TEXT16_(devices, 0)},   \
        0, 0, 0xFF0000, 0xFFFFFF, {MD_TEXT12_("", 0)}, {MD_TEXT12_("", 0)},            \
        {MD_TEXT16_("", 0), MD_TEXT12_("", 0), MD_TEXT12_("", 0)}, {MD_TEXT16_(regions, 0)}}

#ifdef __cplusplus
#define MD_FITS_(text, size) static_assert(sizeof(text) - 1 <= size, #text " is over " #size " bytes")
#else
#define MD_FITS_(text, size) _Static_assert(sizeof(text) - 1 <= size, #text " is over " #size " bytes")
#endif

/* Letter by letter, as a plain string would be padded with NULs. */
#define MD_TEXT1_(text, at) __extension__(text "                                                ")[at]
#define MD_TEXT2_(text, at) MD_TEXT1_(text, at), MD_TEXT1_(text, at + 1)
#define MD_TEXT4_(text, at) MD_TEXT2_(text, at), MD_TEXT2_(text, at + 2)
#define MD_TEXT12_(text, at) MD_TEXT4_(text, at), MD_TEXT4_(text, at + 4), MD_TEXT4_(text, at + 8)
#define MD_TEXT16_(text, at) MD_TEXT12_(text, at), MD_TEXT4_(text, at + 12)
#define MD_TEXT48_(text) MD_TEXT16_(text, 0), MD_TEXT16_(text, 16), MD_TEXT16_(text, 32)

#ifdef __cplusplus
}
#endif

#endif
