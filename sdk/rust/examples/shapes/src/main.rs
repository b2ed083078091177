//! Draws a picture, and rolls a ball along the bottom of it.

#![no_std]

mod scene;

use core::convert::Infallible;
use kiln_rt::prelude::*;
use kiln_rt::screen::Screen;

fn main() -> Result<(), Infallible> {
    let mut screen = Screen::take().expect("nothing else has the screen");
    scene::draw(&mut screen)?;
    for step in 0..scene::STEPS {
        scene::roll(&mut screen, step)?;
        screen.present();
    }
    (0..30).for_each(|_| screen.wait_vsync());
    println!("the ball rolled {} steps", scene::STEPS);
    Ok(())
}
