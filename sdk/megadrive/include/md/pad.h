/* Three- and six-button pads. */
#ifndef MD_PAD_H
#define MD_PAD_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint16_t md_buttons;

#define MD_BUTTON_UP 0x0001u
#define MD_BUTTON_DOWN 0x0002u
#define MD_BUTTON_LEFT 0x0004u
#define MD_BUTTON_RIGHT 0x0008u
#define MD_BUTTON_B 0x0010u
#define MD_BUTTON_C 0x0020u
#define MD_BUTTON_A 0x0040u
#define MD_BUTTON_START 0x0080u
#define MD_BUTTON_Z 0x0100u
#define MD_BUTTON_Y 0x0200u
#define MD_BUTTON_X 0x0400u
#define MD_BUTTON_MODE 0x0800u

typedef enum md_port { MD_PORT_1, MD_PORT_2 } md_port;

typedef enum md_pad_type { MD_PAD_NONE, MD_PAD_THREE_BUTTON, MD_PAD_SIX_BUTTON } md_pad_type;

/* Start from all zeros. */
typedef struct md_pad {
    md_buttons held;
    md_buttons pressed;  /* since the update before */
    md_buttons released; /* since the update before */
    uint16_t type;       /* an md_pad_type */
} md_pad;

/* Reads a port into `pad`. Do so once a frame: a six-button pad needs about
   2 ms of rest before it answers properly again. */
void md_pad_update(md_pad *pad, md_port port);

#ifdef __cplusplus
}
#endif

#endif
