/* The state of the VDP that the rest of the library starts from. */
#include <md/dma.h>
#include <md/plane.h>

#include "vdp_ports.h"

/* The small tables lie below the planes, which leaves both room for any size. */
static const uint8_t initial_registers[VDP_DMA_LENGTH] = {
    [VDP_MODE_1] = MODE_1_FULL_COLOR,
    [VDP_MODE_2] = MODE_2_MEGA_DRIVE | MODE_2_DMA | MODE_2_VBLANK_INTERRUPT,
    [VDP_PLANE_A] = MD_VRAM_PLANE_A >> 10,
    [VDP_WINDOW] = MD_VRAM_WINDOW >> 10,
    [VDP_PLANE_B] = MD_VRAM_PLANE_B >> 13,
    [VDP_SPRITES] = MD_VRAM_SPRITES >> 9,
    [VDP_HBLANK_INTERVAL] = 0xFF,
    [VDP_MODE_4] = MODE_4_WIDE,
    [VDP_SCROLL] = MD_VRAM_SCROLL >> 10,
    [VDP_INCREMENT] = 2,
    [VDP_PLANE_SIZE] = MD_PLANE_64X32,
};

void md_vdp_init(void)
{
    for (uint8_t number = 0; number < sizeof initial_registers; number++)
        md_vdp_set_register(number, initial_registers[number]);
    md_vdp_fill(MD_CRAM, 0, 0, 64);
    md_vdp_fill(MD_VSRAM, 0, 0, 40);
    md_dma_fill(0, 0, 0x8000);
    md_vdp_set_display(true);
}
