// Draws a game: what has landed on plane A, and what moves as sprites.
#pragma once

#include "game.hpp"

#include <md.hpp>

class GameView {
public:
    GameView(const Game &game, std::uint32_t best_score);

    // Works out the next picture from one frame of play.
    void prepare(const Events &events);

    // Sends it to the VDP; call once in each vertical blank.
    void show();

    // These hold until the next call of prepare.
    void show_paused();
    void show_game_over();

    // Turns one more row to stone at each call, and returns false when none is left.
    bool petrify_row();

private:
    // A figure that is drawn only when it changes.
    struct Counter {
        md::Point at;
        md::Style style;
        std::optional<std::uint32_t> shown{};

        void show(std::uint32_t value);
    };

    void prepare_well();
    void prepare_clearing();
    void prepare_sprites() const;
    void mark_row(std::int16_t y);
    std::span<md::Cell, Well::width> row_cells(std::int16_t y);

    const Game &game_;
    std::uint32_t best_score_;
    Counter score_, best_, level_, lines_;
    std::array<md::Cell, Well::width * Well::height> cells_;
    std::int16_t first_stale_row_ = 0, last_stale_row_ = Well::height - 1;
    std::int16_t rows_not_stone_ = Well::height;
    bool covered_ = false;
};
