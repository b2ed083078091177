//! A machine that has no back end, where clients still compile.

use crate::Target;

pub fn target() -> Option<Target> {
    None
}

pub enum Block {}

impl Block {
    pub fn new(_size: usize) -> Option<Self> {
        None
    }

    pub fn start(&self) -> *const u8 {
        match *self {}
    }

    pub fn size(&self) -> usize {
        match *self {}
    }

    pub fn write(&mut self, _offset: usize, _words: &[u32]) -> Option<()> {
        match *self {}
    }
}
