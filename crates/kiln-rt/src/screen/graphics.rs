//! The screen as a target for `embedded-graphics`.

use super::{Rgb, Screen};
use core::convert::Infallible;
use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;

impl From<Rgb888> for Rgb {
    fn from(color: Rgb888) -> Self {
        Self(color.r(), color.g(), color.b())
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(Self::WIDTH, Self::HEIGHT)
    }
}

impl DrawTarget for Screen {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(place, color)| self.set(place.x, place.y, color.into()));
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb888) -> Result<(), Infallible> {
        self.fill(area.top_left.x, area.top_left.y, area.size.width, area.size.height, color.into());
        Ok(())
    }

    fn clear(&mut self, color: Rgb888) -> Result<(), Infallible> {
        Screen::clear(self, color.into());
        Ok(())
    }
}
