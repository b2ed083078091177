// Blocks: leads from screen to screen, and joins the rules to pad, picture and sound.
#include "art.hpp"
#include "controls.hpp"
#include "effects.hpp"
#include "game_view.hpp"
#include "music.hpp"
#include "sky.hpp"
#include "title_view.hpp"
#include "trace.hpp"

MD_TITLE("Blocks");

namespace {

using md::Button;

constinit md::Pad pad;

// Drawing comes first, while the vertical blank lasts.
void next_frame(auto draw)
{
    md::vdp::wait_vblank();
    draw();
    sky::animate();
    music::advance();
    effects::advance();
    pad.update();
    trace::buttons(pad);
}

void wait_for_start()
{
    do
        next_frame([] {});
    while (!pad.pressed(Button::start));
    effects::play_menu_beep();
}

std::uint8_t choose_level(std::uint8_t level)
{
    md::sprites::clear();
    md::sprites::upload();
    TitleView view;
    sky::set_level(level);
    trace::screen("title");

    do {
        next_frame([&] { view.show(level); });
        int wanted = level + pad.pressed(Button::right) - pad.pressed(Button::left);
        if (wanted != level && wanted >= 1 && wanted <= Game::highest_first_level) {
            level = wanted;
            sky::set_level(level);
            effects::play_menu_beep();
        }
    } while (!pad.pressed(Button::start));
    effects::play_menu_beep();
    return level;
}

void pause(GameView &view)
{
    music::stop();
    effects::play_menu_beep();
    next_frame([&] { view.show_paused(); });
    trace::screen("pause");
    wait_for_start();
    trace::screen("resume");
    music::resume();
}

void finish(GameView &view)
{
    music::stop();
    while (view.petrify_row())
        for (int frame = 0; frame < 3; frame++)
            next_frame([&] { view.show(); });
    next_frame([&] { view.show_game_over(); });
    trace::screen("game over");
    wait_for_start();
}

// Returns the score.
std::uint32_t play(std::uint8_t first_level, std::uint32_t best_score)
{
    // The moment at which the player pressed Start is all the chance there is.
    Game game(md::frame_count(), first_level);
    GameView view(game, best_score);
    Controls controls;
    music::play_from_start();
    trace::screen("play");

    while (game.phase() != Game::Phase::over) {
        next_frame([&] { view.show(); });
        if (pad.pressed(Button::start))
            pause(view);

        Events events = game.step(controls.read(pad));
        view.prepare(events);
        effects::play_for(events);
        trace::play(game, events);
        if (events.level_rose)
            sky::set_level(game.level());
    }
    finish(view);
    return game.score();
}

} // namespace

int main()
{
    md::vdp::init();
    {
        md::DisplayOff while_loading;
        art::load();
        sky::draw();
    }
    music::init();

    std::uint8_t level = 1;
    std::uint32_t best_score = 0;
    for (;;) {
        level = choose_level(level);
        best_score = std::max(best_score, play(level, best_score));
    }
}
