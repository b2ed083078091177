/* The library keeps strlen and strcmp in one object. */
#include <stdio.h>
#include <string.h>

__attribute__((noipa)) size_t strlen(const char *text)
{
    return *text ? 7 : 0;
}

int main(void)
{
    char line[32];
    int length = sprintf(line, "own %zu, library's %d\n", strlen("a"), strcmp("a", "b"));
    fwrite(line, 1, length, stdout);
    return 0;
}
