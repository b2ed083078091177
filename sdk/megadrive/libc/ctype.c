/* Character classes of ASCII. */
#include <ctype.h>

#include "runtime.h"

static inline bool between(int letter, char first, char last)
{
    return letter >= first && letter <= last;
}

REPLACEABLE int isdigit(int letter) { return between(letter, '0', '9'); }
REPLACEABLE int islower(int letter) { return between(letter, 'a', 'z'); }
REPLACEABLE int isupper(int letter) { return between(letter, 'A', 'Z'); }
REPLACEABLE int isalpha(int letter) { return between(letter | 0x20, 'a', 'z'); }
REPLACEABLE int isalnum(int letter) { return isalpha(letter) || isdigit(letter); }
REPLACEABLE int isxdigit(int letter) { return isdigit(letter) || between(letter | 0x20, 'a', 'f'); }
REPLACEABLE int isblank(int letter) { return letter == ' ' || letter == '\t'; }
REPLACEABLE int isspace(int letter) { return letter == ' ' || between(letter, '\t', '\r'); }
REPLACEABLE int iscntrl(int letter) { return between(letter, 0, 0x1F) || letter == 0x7F; }
REPLACEABLE int isprint(int letter) { return between(letter, ' ', '~'); }
REPLACEABLE int isgraph(int letter) { return between(letter, '!', '~'); }
REPLACEABLE int ispunct(int letter) { return isgraph(letter) && !isalnum(letter); }
REPLACEABLE int tolower(int letter) { return between(letter, 'A', 'Z') ? letter + 0x20 : letter; }
REPLACEABLE int toupper(int letter) { return between(letter, 'a', 'z') ? letter - 0x20 : letter; }
