//! Starts the translator, and ends it together with whatever it started.
//!
//! A process group of its own would make that simpler, but would cut it off from the terminal: from Ctrl-Z, and from
//! the password that `ssh` asks for.

use std::ffi::OsString;
use std::io::PipeWriter;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use shared_child::SharedChild;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, Signal, System};

/// How long it has to end by itself. `docker run`, for one, must pass the signal on.
const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Process {
    child: Mutex<Option<Arc<SharedChild>>>,
    /// The signal that told tanbun to end, or 0.
    pub signal: Arc<AtomicUsize>,
}

impl Process {
    pub fn start(&self, words: &[OsString], stdout: PipeWriter) -> Result<Arc<SharedChild>> {
        let mut slot = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(stdout);
        let child =
            SharedChild::spawn(&mut command).with_context(|| format!("cannot start the translator {:?}", words[0]))?;
        Ok(Arc::clone(slot.insert(Arc::new(child))))
    }

    /// Ends the translator. If a signal has come, tanbun then dies of it, as it would have without a handler.
    pub fn stop(&self) {
        // Held to the end, so that no other thread reports the translator's death as a fault.
        let mut slot = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(child) = slot.take().filter(|child| matches!(child.try_wait(), Ok(None))) {
            end_family(Pid::from_u32(child.id()));
            let _ = child.kill().and_then(|()| child.wait());
        }
        let signal = self.signal.load(Ordering::SeqCst);
        if signal != 0 {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

fn end_family(head: Pid) {
    // Where processes cannot be listed, the caller still kills the translator itself.
    let Ok(mut system) = System::new() else { return };
    let family = freeze_family(&mut system, head);
    for process in living(&system, &family) {
        process.kill_with(Signal::Term).unwrap_or_else(|| process.kill());
        process.kill_with(Signal::Continue);
    }
    let deadline = Instant::now() + GRACE;
    while living(&system, &family).next().is_some() && Instant::now() < deadline {
        thread::sleep(POLL);
        refresh(&mut system, ProcessesToUpdate::Some(&family));
    }
    for process in living(&system, &family) {
        process.kill();
    }
}

/// Halts each generation before it looks for the next, or a script could start a process that is never seen.
fn freeze_family(system: &mut System, head: Pid) -> Vec<Pid> {
    refresh(system, ProcessesToUpdate::Some(&[head]));
    let (mut family, mut generation) = (Vec::new(), vec![head]);
    while !generation.is_empty() {
        for process in living(system, &generation) {
            process.kill_with(Signal::Stop);
        }
        family.append(&mut generation);
        refresh(system, ProcessesToUpdate::All);
        for (pid, process) in system.processes() {
            if !family.contains(pid) && process.parent().is_some_and(|parent| family.contains(&parent)) {
                generation.push(*pid);
            }
        }
    }
    family
}

fn refresh(system: &mut System, which: ProcessesToUpdate) {
    system.refresh_processes_specifics(which, true, ProcessRefreshKind::nothing().without_tasks());
}

fn living<'a>(system: &'a System, family: &'a [Pid]) -> impl Iterator<Item = &'a sysinfo::Process> {
    family.iter().filter_map(|&pid| system.process(pid)).filter(|process| process.status() != ProcessStatus::Zombie)
}
