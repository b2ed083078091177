#include "title_view.hpp"

#include "art.hpp"

namespace {

constexpr std::string_view logo[]{
    "XXXX. X.... .XXX. .XXXX X...X .XXXX",
    "X...X X.... X...X X.... X..X. X....",
    "XXXX. X.... X...X X.... XXX.. .XXX.",
    "X...X X.... X...X X.... X..X. ....X",
    "XXXX. XXXXX .XXX. .XXXX X...X XXXX.",
};
constexpr Kind letter_colors[]{Kind::Z, Kind::L, Kind::O, Kind::S, Kind::I, Kind::T};
constexpr md::Point logo_at{2, 5};

// A letter and its gap are three of the columns that scroll by themselves.
constexpr std::int16_t letter_width = 6, columns_in_letter = letter_width / 2;

// The menu is in the window, which stays still while the letters bob.
constexpr std::int16_t window_rows = 14;
constexpr md::Point menu_at{12, 15};

void draw_menu_line(std::int16_t line, std::string_view text, md::Style style)
{
    md::text::draw(md::Plane::window, menu_at + md::Point{0, line}, text, style);
}

} // namespace

TitleView::TitleView()
{
    md::plane::clear(md::Plane::a);
    for (md::Point at; at.y < std::ssize(logo); at.y++)
        for (at.x = 0; at.x < std::ssize(logo[0]); at.x++)
            if (logo[at.y][at.x] == 'X')
                md::plane::set(md::Plane::a, logo_at + at, art::block(letter_colors[at.x / letter_width]));

    art::draw_panel(md::Plane::window, menu_at, {16, 5});
    md::plane::set_window(0, -window_rows);
    md::scroll::set_mode(md::scroll::XMode::rows, md::scroll::YMode::columns);
}

TitleView::~TitleView()
{
    md::plane::set_window(0, 0);
    md::scroll::set_mode(md::scroll::XMode::rows, md::scroll::YMode::whole);
}

void TitleView::show(std::uint8_t level)
{
    static constexpr std::array<std::int8_t, 16> wave{0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1};

    std::array<std::int16_t, std::size(letter_colors) * columns_in_letter> heights;
    for (std::uint16_t column = 0; column < heights.size(); column++)
        heights[column] = wave[(frame_ / 4u - column / columns_in_letter * 2u) % wave.size()];
    md::scroll::set_columns(md::Plane::a, logo_at.x / 2, heights);

    draw_menu_line(1, "  PRESS  START", frame_ % 64 < 40 ? art::gold : art::grey);
    char choice[] = "  < LEVEL  ? >";
    choice[11] = char('0' + level);
    draw_menu_line(3, choice, art::white);
    frame_++;
}
