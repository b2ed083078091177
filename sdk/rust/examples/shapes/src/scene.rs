//! The picture, for a screen of any size.

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_10X20};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, StyledDrawable, Triangle};
use embedded_graphics::text::{Alignment, Text};

pub const STEPS: u32 = 40;
const SKY: Rgb888 = Rgb888::BLUE;
const GROUND: i32 = 190;
const BALL: u32 = 21;

pub fn draw<S: DrawTarget<Color = Rgb888>>(screen: &mut S) -> Result<(), S::Error> {
    let whole = screen.bounding_box();
    let at = |x, y| Point::new(whole.center().x + x, y);
    let fill = PrimitiveStyle::with_fill;
    screen.clear(SKY)?;
    Rectangle::new(Point::new(0, GROUND), whole.size).draw_styled(&fill(Rgb888::GREEN), screen)?;
    Triangle::new(at(-130, 140), at(-95, 75), at(-60, 140)).draw_styled(&fill(Rgb888::MAGENTA), screen)?;
    Rectangle::new(at(-30, 79), Size::new(61, 61))
        .draw_styled(&PrimitiveStyle::with_stroke(Rgb888::CYAN, 5), screen)?;
    Circle::new(at(63, 75), 67).draw_styled(&fill(Rgb888::YELLOW), screen)?;
    let letters = MonoTextStyle::new(&FONT_10X20, Rgb888::WHITE);
    Text::with_alignment("Hello from Rust", at(0, 44), letters, Alignment::Center).draw(screen).map(drop)
}

pub fn roll<S: DrawTarget<Color = Rgb888>>(screen: &mut S, step: u32) -> Result<(), S::Error> {
    let stride = (screen.bounding_box().size.width - BALL) / STEPS;
    let ball = |step: u32| Circle::new(Point::new((step * stride) as i32, GROUND - BALL as i32), BALL);
    screen.fill_solid(&ball(step).bounding_box(), SKY)?;
    ball(step + 1).draw_styled(&PrimitiveStyle::with_fill(Rgb888::RED), screen)
}
