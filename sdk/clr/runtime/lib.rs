//! The runtime as a library for `main.c`, on the functions that `system.h` declares.

#![no_std]

extern crate alloc;

// The recipe puts kiln-rt there, so rustfmt cannot find it.
#[rustfmt::skip]
#[path = "../rt/src/heap.rs"]
mod heap;

use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_int};
use core::fmt::{self, Write};
use core::slice;
use kiln_clr::{Platform, Settings};

#[repr(C)]
pub struct File {
    bytes: *const u8,
    size: usize,
}

unsafe extern "C" {
    safe static clr_heap_size: usize;
    safe static clr_stack_size: usize;
    safe fn abort() -> !;
    safe fn getchar() -> c_int;
    fn clr_write(is_error: bool, bytes: *const u8, size: usize);
    safe fn clr_microseconds() -> u64;
    safe fn clr_sleep(milliseconds: u32);
    safe fn clr_open_screen(width: &mut u16, height: &mut u16) -> bool;
    safe fn clr_fill(area: &[i32; 4], color: u32);
    fn clr_print(column: i32, row: i32, color: u32, text: *const c_char);
    safe fn clr_present();
    safe fn clr_read_pad(x: &mut i8, y: &mut i8) -> u16;
}

struct System;

impl Platform for System {
    fn write(&mut self, is_error: bool, text: &str) {
        // SAFETY: it reads only these bytes.
        unsafe { clr_write(is_error, text.as_ptr(), text.len()) }
    }

    fn read_line(&mut self) -> Option<String> {
        let mut input = core::iter::from_fn(|| u8::try_from(getchar()).ok()).peekable();
        input.peek()?;
        let line: Vec<u8> = input.take_while(|&byte| byte != b'\n').collect();
        Some(String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(&line)).into())
    }

    fn microseconds(&mut self) -> u64 {
        clr_microseconds()
    }

    fn sleep(&mut self, milliseconds: u32) {
        clr_sleep(milliseconds);
    }

    fn open_screen(&mut self) -> Option<(u16, u16)> {
        let (mut width, mut height) = (0, 0);
        clr_open_screen(&mut width, &mut height).then_some((width, height))
    }

    fn fill(&mut self, area: [i32; 4], color: u32) {
        clr_fill(&area, color);
    }

    fn print(&mut self, column: i32, row: i32, color: u32, text: &str) {
        let ascii = text.chars().map(|letter| if letter.is_ascii() && letter != '\0' { letter as u8 } else { b'?' });
        // SAFETY: the text ends with a zero.
        unsafe { clr_print(column, row, color, CString::new(ascii.collect::<Vec<_>>()).unwrap_or_default().as_ptr()) }
    }

    fn present(&mut self) {
        clr_present();
    }

    fn read_pad(&mut self) -> (u16, i8, i8) {
        let (mut x, mut y) = (0, 0);
        (clr_read_pad(&mut x, &mut y), x, y)
    }
}

impl Write for System {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(true, text);
        Ok(())
    }
}

/// # Safety
/// Each list has that many items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_run(
    files: *const File,
    file_count: usize,
    compiles: bool,
    words: *const *const c_char,
    word_count: c_int,
) -> c_int {
    // SAFETY: the caller's promise.
    let files = unsafe { slice::from_raw_parts(files, file_count) };
    let files: Vec<_> = files.iter().map(|file| unsafe { slice::from_raw_parts(file.bytes, file.size) }).collect();
    let word = |index| unsafe { CStr::from_ptr(*words.add(index as usize)) }.to_string_lossy().into();
    let arguments: Vec<String> = (1..word_count).map(word).collect();

    let settings = Settings { heap_size: clr_heap_size, stack_size: clr_stack_size, compiles };
    kiln_clr::run(&files, &arguments, &settings, &mut System).unwrap_or_else(|failure| {
        // Writing cannot fail.
        let _ = writeln!(System, "error: {failure}");
        1
    })
}

#[panic_handler]
fn panic(panic: &core::panic::PanicInfo) -> ! {
    let _ = writeln!(System, "error: the CLR {panic}");
    abort()
}
