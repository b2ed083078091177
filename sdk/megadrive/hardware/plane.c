/* Maps of cells. Their places and sizes come from the registers, so a program
   may move them. */
#include <md/dma.h>
#include <md/plane.h>
#include <md/system.h>

#include "vdp_ports.h"

#define WINDOW_FROM_FAR_EDGE 0x80

void md_plane_set_size(md_plane_size size)
{
    md_vdp_set_register(VDP_PLANE_SIZE, size);
}

static uint16_t cells_for_size_code(uint8_t code)
{
    return ((code & 3) + 1) * 32;
}

uint16_t md_plane_columns(md_plane plane)
{
    if (plane == MD_PLANE_WINDOW)
        return vdp_is_wide() ? 64 : 32;
    return cells_for_size_code(md__vdp_registers[VDP_PLANE_SIZE]);
}

uint16_t md_plane_rows(md_plane plane)
{
    if (plane == MD_PLANE_WINDOW)
        return 32;
    return cells_for_size_code(md__vdp_registers[VDP_PLANE_SIZE] >> 4);
}

static uint16_t table_address(md_plane plane)
{
    if (plane == MD_PLANE_A)
        return (md__vdp_registers[VDP_PLANE_A] & 0x38u) << 10;
    if (plane == MD_PLANE_B)
        return (md__vdp_registers[VDP_PLANE_B] & 0x07u) << 13;
    return (md__vdp_registers[VDP_WINDOW] & (vdp_is_wide() ? 0x3Cu : 0x3Eu)) << 10;
}

uint16_t md_plane_address(md_plane plane, uint16_t column, uint16_t row)
{
    uint16_t columns = md_plane_columns(plane);
    column &= columns - 1;
    row &= md_plane_rows(plane) - 1;
    return table_address(plane) + 2 * (row * columns + column);
}

void md_plane_set(md_plane plane, uint16_t column, uint16_t row, md_cell cell)
{
    md_vdp_fill(MD_VRAM, md_plane_address(plane, column, row), cell, 1);
}

md_cell md_plane_get(md_plane plane, uint16_t column, uint16_t row)
{
    md_cell cell;
    md_vdp_read(MD_VRAM, md_plane_address(plane, column, row), &cell, 1);
    return cell;
}

void md_plane_clear(md_plane plane)
{
    md_dma_fill(table_address(plane), 0, md_plane_columns(plane) * md_plane_rows(plane));
}

/* With a stride of 0, one cell fills the rectangle. */
static void draw_rectangle(md_plane plane, uint16_t left, uint16_t row, uint16_t width,
                           uint16_t height, const md_cell *cells, uint16_t stride, md_cell base)
{
    for (; height > 0; height--, row++) {
        for (uint16_t done = 0; done < width;) {
            /* Every plane is a whole number of bursts wide, so a burst that
               ends on a multiple never runs over the edge. */
            uint16_t column = left + done;
            uint16_t burst = at_most(width - done, VDP_BURST_WORDS - column % VDP_BURST_WORDS);
            uint32_t command = vdp_write_command(MD_VRAM, md_plane_address(plane, column, row));
            done += burst;

            uint16_t interrupts = md_interrupts_disable();
            VDP_COMMAND = command;
            for (; burst > 0; burst--, cells += stride)
                VDP_DATA = *cells + base;
            md_interrupts_restore(interrupts);
        }
    }
}

void md_plane_fill(md_plane plane, uint16_t column, uint16_t row, uint16_t width, uint16_t height,
                   md_cell cell)
{
    draw_rectangle(plane, column, row, width, height, &cell, 0, 0);
}

void md_plane_draw(md_plane plane, uint16_t column, uint16_t row, uint16_t width, uint16_t height,
                   const md_cell *cells, md_cell base)
{
    draw_rectangle(plane, column, row, width, height, cells, 1, base);
}

static uint8_t window_edge(int16_t count, int16_t screen)
{
    if (count >= 0)
        return at_most(count, screen);
    return WINDOW_FROM_FAR_EDGE | (count > -screen ? screen + count : 0);
}

void md_plane_set_window(int16_t columns, int16_t rows)
{
    md_vdp_set_register(VDP_WINDOW_X, window_edge(columns / 2, vdp_screen_columns() / 2));
    md_vdp_set_register(VDP_WINDOW_Y, window_edge(rows, vdp_screen_rows()));
}
