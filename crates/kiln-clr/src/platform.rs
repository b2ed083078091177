//! What the runtime needs of the system that it runs on.

use alloc::string::String;

/// The program's way to the outside. Only a console has to implement the methods that have a body here.
pub trait Platform {
    /// Writes to standard output or standard error.
    fn write(&mut self, is_error: bool, text: &str);

    /// A line of standard input without its ending, or None after the last.
    fn read_line(&mut self) -> Option<String>;

    /// The time since some fixed moment.
    fn microseconds(&mut self) -> u64;

    /// Returns after that long.
    fn sleep(&mut self, milliseconds: u32);

    /// Shows a black screen, and gives its width and height. None where there is no screen.
    fn open_screen(&mut self) -> Option<(u16, u16)> {
        None
    }

    /// Fills x, y, width and height with a colour, whose lowest byte is red. The area may leave the screen.
    fn fill(&mut self, _area: [i32; 4], _color: u32) {}

    /// Draws text, whose characters are 8 pixels square, over the picture.
    fn print(&mut self, _column: i32, _row: i32, _color: u32, _text: &str) {}

    /// Shows the picture from the next vertical blank on, and returns then.
    fn present(&mut self) {}

    /// The buttons that are down, with the PSP's bits, and the stick's x and y.
    fn read_pad(&mut self) -> (u16, i8, i8) {
        (0, 0, 0)
    }
}
