// Needs a level.bin beside it, and the same bytes from C.
#include <inplace_vector>
#include <meta>
#include <numeric>
#include <stdexcept>
#include <stdio.h>
#include <string.h>

extern "C" const unsigned char level_from_c[];

constexpr unsigned char level[] = {
#if __has_embed("level.bin")
#embed "level.bin"
#endif
};

static constexpr int last(auto... values) { return values...[sizeof...(values) - 1]; }

struct sprite {
    short x, y;
};

consteval auto members_of_sprite()
{
    return nonstatic_data_members_of(^^sprite, std::meta::access_context::current());
}

int main()
{
    constexpr int sum = std::accumulate(level, level + sizeof level, 0);
    printf("%d bytes, sum %d, same in C %d\n", int(sizeof level), sum, memcmp(level, level_from_c, sizeof level) == 0);
    printf("last %d\n", last(10, 20, 30));

    constexpr int members = members_of_sprite().size();
    constexpr auto second = identifier_of(members_of_sprite()[1]);
    printf("%s %d %s\n", identifier_of(^^sprite).data(), members, second.data());

    std::inplace_vector<int, 8> held(level, level + sizeof level);
    printf("held %d\n", std::accumulate(held.begin(), held.end(), 0));

    try {
        throw std::out_of_range("off the map");
    } catch (std::logic_error &caught) {
        std::logic_error moved(std::move(caught)), kept(std::string("nothing"));
        kept = std::move(moved);
        puts(kept.what());
    }
}
