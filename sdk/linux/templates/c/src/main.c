#include <stdio.h>

int main(void)
{
    puts("Hello from @NAME@!");
    return 0;
}
