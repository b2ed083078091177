//! The PlayStation 2's and the PSP's screens, which their SDKs keep in RAM.

use super::Rgb;
use core::ffi::c_int;
use core::ops::Range;
use core::sync::atomic::{AtomicBool, Ordering};
pub use sdk::{HEIGHT, WIDTH};

#[cfg(kiln_target = "ps2")]
mod sdk {
    pub const WIDTH: usize = 640;
    pub const HEIGHT: usize = 224;
    pub const OPAQUE: u8 = 0x80;

    unsafe extern "C" {
        #[link_name = "ps2_wait_vsync"]
        pub safe fn wait_vsync();
    }
}

#[cfg(kiln_target = "psp")]
mod sdk {
    pub const WIDTH: usize = 480;
    pub const HEIGHT: usize = 272;
    pub const OPAQUE: u8 = 0xFF;

    unsafe extern "C" {
        #[link_name = "sceDisplayWaitVblankStart"]
        pub safe fn wait_vsync() -> core::ffi::c_int;
    }
}

// One `Surface` calls these, so no two threads do.
unsafe extern "C" {
    #[cfg_attr(kiln_target = "ps2", link_name = "ps2_screen_init")]
    safe fn psp_screen_init();
    #[cfg_attr(kiln_target = "ps2", link_name = "ps2_screen_fill")]
    safe fn psp_screen_fill(x: c_int, y: c_int, width: c_int, height: c_int, color: u32);
    #[cfg_attr(kiln_target = "ps2", link_name = "ps2_screen_present")]
    safe fn psp_screen_present();
}

pub struct Surface(());

impl Surface {
    pub fn take() -> Option<Self> {
        static IS_TAKEN: AtomicBool = AtomicBool::new(false);
        (!IS_TAKEN.swap(true, Ordering::Relaxed)).then(|| psp_screen_init()).map(Self)
    }

    pub fn clear(&mut self, color: Rgb) {
        self.fill(0..WIDTH, 0..HEIGHT, color);
    }

    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, Rgb(red, green, blue): Rgb) {
        let [x, y, width, height] = [columns.start, rows.start, columns.len(), rows.len()].map(|size| size as c_int);
        psp_screen_fill(x, y, width, height, u32::from_le_bytes([red, green, blue, sdk::OPAQUE]));
    }

    pub fn present(&mut self) {
        psp_screen_present();
    }

    pub fn wait_vsync(&self) {
        sdk::wait_vsync();
    }
}
