//! Ctrl-C. The store survives an exit at any moment, so only children are waited for.

use anyhow::{Result, ensure};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::time::Duration;

/// How often the holder of a [`delay_exit`] guard calls [`check`].
pub const POLL: Duration = Duration::from_millis(10);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static EXIT: RwLock<()> = RwLock::new(());

#[cfg(windows)]
pub fn install() -> Result<()> {
    /// It has a thread of its own. By declining the event, it has Windows end the process.
    extern "system" fn on_event(_: u32) -> windows_sys::core::BOOL {
        std::mem::forget(wait_for_children());
        0
    }
    // SAFETY: the handler is a plain function, and takes any event.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(on_event), 1) };
    Ok(())
}

#[cfg(unix)]
pub fn install() -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _children_are_gone = wait_for_children();
            crate::base::progress::say("\ninterrupted; finished work is kept");
            // Dying of the signal tells a calling shell to stop its loop too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

fn wait_for_children() -> RwLockWriteGuard<'static, ()> {
    REQUESTED.store(true, Ordering::SeqCst);
    EXIT.write().expect("the writer does not panic")
}

/// Keeps the process alive after a signal, until the guard is dropped. Never hold two.
pub fn delay_exit() -> RwLockReadGuard<'static, ()> {
    EXIT.read().expect("the writer does not panic")
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

pub fn check() -> Result<()> {
    ensure!(!requested(), "interrupted");
    Ok(())
}
