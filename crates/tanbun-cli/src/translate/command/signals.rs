//! Keeps a signal to tanbun from leaving the translator running.

use std::ffi::c_int;
use std::sync::Arc;
use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag;
use signal_hook::iterator::Signals;

use super::process::Process;

pub fn stop_on_signal(process: Arc<Process>) -> io::Result<()> {
    let fatal: Vec<c_int> = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)).collect();
    for &signal in &fatal {
        flag::register_usize(signal, Arc::clone(&process.signal), signal as usize)?;
    }
    let mut signals = Signals::new(&fatal)?;
    thread::spawn(move || signals.forever().for_each(|_| process.stop()));
    Ok(())
}

/// Under `nohup` a hangup is ignored, and a handler would undo that.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only fills in the present one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
