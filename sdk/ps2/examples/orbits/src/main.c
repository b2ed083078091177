/* Planets circle a sun for three seconds, and two clocks time them. */
#include <math.h>
#include <ps2.h>
#include <stdio.h>
#include <stdlib.h>

#define FRAMES 180
#define STEPS_IN_A_FRAME 8
#define TRAIL 120
#define STARS 150
#define GRAVITY 6.0f
#define SUN_X (PS2_SCREEN_WIDTH / 2)
#define SUN_Y (PS2_SCREEN_HEIGHT / 2)

struct point { float x, y; };

static struct planet {
    struct point place, speed;
    int radius;
    ps2_color color;
    struct point trail[TRAIL];
} planets[] = {
    {.place = {70, 0}, .speed = {0, 0.293f}, .radius = 7, .color = PS2_RGB(220, 150, 110)},
    {.place = {-120, 0}, .speed = {0, -0.225f}, .radius = 12, .color = PS2_RGB(80, 150, 255)},
    {.place = {0, 165}, .speed = {-0.19f, 0}, .radius = 10, .color = PS2_RGB(240, 90, 70)},
    {.place = {105, 0}, .speed = {0, -0.286f}, .radius = 4, .color = PS2_RGB(170, 255, 210)},
};

#define PLANETS (sizeof planets / sizeof *planets)

static void move(struct planet *planet)
{
    struct point *place = &planet->place;
    float distance = sqrtf(place->x * place->x + place->y * place->y);
    float pull = GRAVITY / (distance * distance * distance);
    place->x += planet->speed.x -= pull * place->x;
    place->y += planet->speed.y -= pull * place->y;
}

/* `part` is out of 256. */
static ps2_color dimmed(ps2_color color, unsigned part)
{
    return PS2_RGB((color & 255) * part >> 8, (color >> 8 & 255) * part >> 8, (color >> 16 & 255) * part >> 8);
}

/* Heights are halved, as pixels are tall. */
static void draw_disc(struct point centre, int radius, ps2_color color)
{
    for (int y = -radius / 2; y <= radius / 2; y++) {
        int half = sqrtf(radius * radius + 2 - 4 * y * y);
        ps2_screen_fill(SUN_X + (int)centre.x - half, SUN_Y + (int)centre.y / 2 + y, 2 * half, 1, color);
    }
}

static void draw_sky(void)
{
    for (int y = 0; y < PS2_SCREEN_HEIGHT; y++)
        ps2_screen_fill(0, y, PS2_SCREEN_WIDTH, 1, PS2_RGB(y / 10, 4, 16 + y / 5));
    srand(1);
    for (int star = 0; star < STARS; star++) {
        int x = rand() % PS2_SCREEN_WIDTH, y = rand() % PS2_SCREEN_HEIGHT;
        ps2_screen_fill(x, y, 2, 1, dimmed(PS2_RGB(255, 255, 255), 80 + rand() % 176));
    }
    for (int ring = 0; ring < 8; ring++)
        draw_disc((struct point){0, 0}, 40 - 2 * ring, dimmed(PS2_RGB(255, 130 + 15 * ring, 60), 60 + 28 * ring));
}

static void draw_planet(struct planet *planet, int frame)
{
    planet->trail[frame % TRAIL] = planet->place;
    for (int age = frame < TRAIL ? frame : TRAIL - 1; age > 0; age--)
        draw_disc(planet->trail[(frame - age) % TRAIL], 1, dimmed(planet->color, 230 - 200 * age / TRAIL));
    draw_disc(planet->place, planet->radius, planet->color);
}

int main(void)
{
    ps2_screen_init();
    ps2_text_set_colors(PS2_RGB(255, 255, 255), PS2_TRANSPARENT);
    ps2_timer_start(PS2_TIMER_0, PS2_CLOCK_LINE);
    uint64_t start = ps2_microseconds();

    for (int frame = 0; frame < FRAMES; frame++) {
        draw_sky();
        for (struct planet *planet = planets; planet < planets + PLANETS; planet++) {
            for (int step = 0; step < STEPS_IN_A_FRAME; step++)
                move(planet);
            draw_planet(planet, frame);
        }
        ps2_text_move(3, 1);
        ps2_text_printf("ORBITS   frame %d of %d", frame + 1, FRAMES);
        ps2_screen_present();
    }

    double seconds = (ps2_microseconds() - start) / 1e6;
    printf("%d frames took %.1f s and %u thousand lines\n", FRAMES, seconds, ps2_timer_read(PS2_TIMER_0) / 1000u);
    return 0;
}
