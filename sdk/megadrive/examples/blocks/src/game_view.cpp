#include "game_view.hpp"

#include "art.hpp"

namespace {

constexpr md::Plane plane = md::Plane::a;
constexpr std::int16_t panel_width = 9, counter_digits = 7;

constexpr md::Point well_at{15, 4};
constexpr md::Point scores_at{3, 4}, progress_at{3, 13}, next_at{28, 4}, help_at{28, 13};

void print(md::Point panel, md::Point at, std::string_view text, md::Style style)
{
    md::text::draw(plane, panel + at, text, style);
}

void add_sprites(const Piece &piece, md::Point origin, md::Cell cell)
{
    for (Spot spot : piece.spots())
        if (spot.y >= 0)
            md::sprites::add(origin + md::Point{spot.x, spot.y} * 8, cell);
}

// Where the corner of a piece must be, in pixels, to centre it in its panel.
md::Point preview_origin(Kind kind)
{
    std::int16_t width = kind == Kind::I ? 4 : kind == Kind::O ? 2 : 3;
    return next_at * 8 + md::Point{std::int16_t((panel_width - width) * 4), std::int16_t(kind == Kind::I ? 24 : 28)};
}

} // namespace

GameView::GameView(const Game &game, std::uint32_t best_score)
    : game_(game), best_score_(best_score),
      score_{scores_at + md::Point{1, 2}, art::white}, best_{scores_at + md::Point{1, 5}, art::white},
      level_{progress_at + md::Point{1, 2}, art::white}, lines_{progress_at + md::Point{1, 5}, art::white}
{
    md::plane::clear(plane);
    art::draw_panel(plane, well_at, {Well::width, Well::height});
    for (md::Point at : {scores_at, progress_at, next_at, help_at})
        art::draw_panel(plane, at, {panel_width, 7});

    print(scores_at, {1, 1}, "SCORE\n\n\nBEST", art::gold);
    print(progress_at, {1, 1}, "LEVEL\n\n\nLINES", art::gold);
    print(next_at, {1, 1}, "NEXT", art::gold);
    print(help_at, {0, 1}, "A B\n\nDown\n\nUp", art::cyan);
    print(help_at, {5, 1}, "turn\n\nsoft\n\ndrop", art::grey);
    prepare_well();
}

void GameView::Counter::show(std::uint32_t value)
{
    if (std::exchange(shown, value) == value)
        return;
    std::array<char, counter_digits> text;
    text.fill(' ');
    auto digit = text.end();
    do
        *--digit = char('0' + value % 10);
    while ((value /= 10) > 0 && digit != text.begin());
    md::text::draw(plane, at, {text.data(), text.size()}, style);
}

std::span<md::Cell, Well::width> GameView::row_cells(std::int16_t y)
{
    return std::span(cells_).subspan(y * Well::width).first<Well::width>();
}

void GameView::mark_row(std::int16_t y)
{
    first_stale_row_ = std::min(first_stale_row_, y);
    last_stale_row_ = std::max(last_stale_row_, y);
}

void GameView::prepare(const Events &events)
{
    if (std::exchange(covered_, false) || events.rows_removed)
        prepare_well();
    if (events.landed)
        for (Spot spot : game_.piece().spots())
            if (spot.y >= 0) {
                row_cells(spot.y)[spot.x] = art::block(game_.piece().kind);
                mark_row(spot.y);
            }
    if (game_.phase() == Game::Phase::clearing)
        prepare_clearing();
    prepare_sprites();
}

void GameView::prepare_well()
{
    const md::Cell empty = art::grid();
    auto cell = cells_.begin();
    for (std::int16_t y = 0; y < Well::height; y++)
        for (std::optional<Kind> kind : game_.well()[y])
            *cell++ = kind ? art::block(*kind) : empty;
    mark_row(0);
    mark_row(Well::height - 1);
}

// Full rows flash, and then open from the middle.
void GameView::prepare_clearing()
{
    constexpr std::int16_t half = Well::width / 2, frames_per_cell = 3;
    std::int16_t left_standing = (Game::clearing_frames - game_.frames_in_phase()) / frames_per_cell;

    for (Spot spot : game_.piece().spots()) {
        if (!game_.well().is_full(spot.y))
            continue;
        auto row = row_cells(spot.y);
        for (std::int16_t x = 0; x < half; x++)
            row[x] = row[Well::width - 1 - x] = x < left_standing ? art::flash() : art::grid();
        mark_row(spot.y);
    }
}

void GameView::prepare_sprites() const
{
    md::sprites::clear();
    if (game_.phase() == Game::Phase::falling) {
        add_sprites(game_.piece(), well_at * 8, art::block(game_.piece().kind));
        add_sprites(game_.landing(), well_at * 8, art::outline(game_.piece().kind));
    }
    add_sprites({game_.next()}, preview_origin(game_.next()), art::block(game_.next()));
}

void GameView::show()
{
    md::sprites::upload();
    // From the top down, so that a long job still stays ahead of the beam.
    for (std::int16_t y = first_stale_row_; y <= last_stale_row_; y++)
        md::dma::transfer(md::Memory::vram, md::plane::address(plane, well_at + md::Point{0, y}), row_cells(y));
    first_stale_row_ = Well::height;
    last_stale_row_ = -1;

    score_.show(game_.score());
    best_.show(std::max(best_score_, game_.score()));
    level_.show(game_.level());
    lines_.show(game_.lines());
}

// The well is hidden, so that a pause gives no time to plan.
void GameView::show_paused()
{
    md::sprites::clear();
    md::sprites::upload();
    md::plane::fill(plane, well_at, {Well::width, Well::height}, art::grid());
    print(well_at, {2, 9}, "PAUSED", art::gold);
    covered_ = true;
}

void GameView::show_game_over()
{
    print(well_at, {0, 7}, "          \nGAME  OVER\n          ", art::gold);
    print(well_at, {0, 10}, "Push START\n          ", art::white);
    covered_ = true;
}

bool GameView::petrify_row()
{
    if (rows_not_stone_ == 0)
        return false;
    for (md::Cell &cell : row_cells(--rows_not_stone_))
        if (cell != art::grid())
            cell = art::stone();
    mark_row(rows_not_stone_);
    return true;
}
