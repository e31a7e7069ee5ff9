//! When a request may be sent. All the threads share it, since a service that throttles one means all of them.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
/// A service that asks for more has shut for the day, and the user should hear of it.
pub const LONGEST_WAIT: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Pace {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    paused_until: Option<Instant>,
    /// The number of the first batch that has failed. Those before it go on, so that their lines can be written.
    first_failed: Option<usize>,
    under_way: usize,
}

/// Doubles with each retry. The random part keeps threads that failed together from returning together.
pub fn backoff(retries_so_far: u8) -> Duration {
    let wait = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(retries_so_far.into()));
    wait.min(LONGEST_BACKOFF).mul_f64(1.0 + fastrand::f64() / 4.0)
}

impl Pace {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for `delay`, and for any pause. It returns false, at once, if an earlier batch has failed.
    pub fn wait(&self, batch: usize, delay: Duration) -> bool {
        let earliest = Instant::now() + delay;
        let mut state = self.state();
        while state.first_failed.is_none_or(|failed| batch < failed) {
            let left = state.paused_until.unwrap_or(earliest).max(earliest).saturating_duration_since(Instant::now());
            if left.is_zero() {
                return true;
            }
            state = self.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        }
        false
    }

    pub fn pause(&self, length: Duration) {
        let mut state = self.state();
        state.paused_until = state.paused_until.max(Some(Instant::now() + length));
    }

    pub fn begin(&self) {
        self.state().under_way += 1;
    }

    pub fn end(&self, batch: usize, has_failed: bool) {
        let mut state = self.state();
        state.under_way -= 1;
        if has_failed && state.first_failed.is_none_or(|failed| batch < failed) {
            state.first_failed = Some(batch);
        }
        self.changed.notify_all();
    }

    pub fn wait_for_those_under_way(&self) {
        drop(self.changed.wait_while(self.state(), |state| state.under_way > 0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_backoff_doubles_up_to_a_minute() {
        for (retries, least) in [(0, 0.5), (1, 1.0), (6, 32.0), (7, 60.0), (255, 60.0)] {
            assert!((least..=least * 1.25).contains(&backoff(retries).as_secs_f64()));
        }
    }
}
