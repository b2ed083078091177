// Draws the title screen, and removes it when destroyed.
#pragma once

#include <cstdint>

class TitleView {
public:
    TitleView();
    ~TitleView();
    TitleView(const TitleView &) = delete;
    TitleView &operator=(const TitleView &) = delete;

    // Call once in each vertical blank.
    void show(std::uint8_t level);

private:
    std::uint16_t frame_ = 0;
};
