#include <stdint.h>

double mix(int8_t a, uint8_t b, float c, int16_t d, double e, uint16_t f, int64_t g, const int32_t *h)
{
    return a + 2.0 * b + 3.0 * c + 4.0 * d + 5.0 * e + 6.0 * f + (double)(g / 65536) + *h;
}

int8_t negate8(int8_t value) { return (int8_t)-value; }
uint16_t invert16(uint16_t value) { return (uint16_t)~value; }
int64_t triple64(int64_t value) { return 3 * value; }
float halve(float value) { return value / 2; }
int32_t *next(int32_t *place) { return place + 1; }

double call_mix(double (*back)(int8_t, uint8_t, float, int16_t, double, uint16_t, int64_t, const int32_t *))
{
    int32_t held = -9;
    return back(-3, 200, 1.5f, -30000, 0.25, 60000, -0x123456789, &held);
}

int32_t call8(int8_t (*back)(int8_t)) { return back(-100); }
int32_t call16(uint16_t (*back)(uint16_t)) { return back(65000); }
int64_t call64(int64_t (*back)(int64_t)) { return back(-0x123456789); }
double call_float(float (*back)(float)) { return back(2.5f); }
int32_t call_pointer(int32_t *(*back)(int32_t *), int32_t *place) { return *back(place); }
