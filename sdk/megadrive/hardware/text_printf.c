/* Apart from text.c, so that only its users pay for the formatter. */
#include <md/text.h>
#include <stdarg.h>
#include <stdio.h>

void md_text_printf(uint16_t column, uint16_t row, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    md_text_print(column, row, text);
}
