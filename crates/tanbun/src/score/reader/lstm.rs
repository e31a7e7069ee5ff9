//! One direction of an LSTM layer, and the curves that it needs.

use fearless_simd::Level;

use super::dense::{Dense, ONE, ZERO};
use super::stored;

const GATES: usize = 4;

#[derive(Debug)]
pub(super) struct Lstm {
    from_input: Dense,
    from_state: Dense,
    backwards: bool,
}

impl Lstm {
    pub fn new(stored: &stored::Lstm, inputs: usize, backwards: bool) -> Option<Self> {
        let width = stored.from_state.biases.len() / GATES;
        let from_input = Dense::new(&stored.from_input, inputs, GATES * width)?;
        Some(Self { from_input, from_state: Dense::new(&stored.from_state, width, GATES * width)?, backwards })
    }

    pub fn width(&self) -> usize {
        self.from_state.inputs
    }

    /// Writes its half of each row of `states`: the first if it runs forwards, and otherwise the second.
    #[inline(always)]
    pub fn run(&self, level: Level, inputs: &[u8], states: &mut [u8]) {
        let (width, steps) = (self.width(), inputs.len() / self.from_input.inputs);
        let mut gates = vec![0.0; steps * GATES * width];
        self.from_input.add(level, inputs, &mut gates);
        let (mut cells, mut state) = (vec![0.0; width], vec![ZERO; width]);
        for step in 0..steps {
            let step = if self.backwards { steps - 1 - step } else { step };
            let gates = &mut gates[step * GATES * width..][..GATES * width];
            self.from_state.add(level, &state, gates);
            let gate = |index: usize| &gates[index * width..][..width];
            let (input, forget, new, output) = (gate(0), gate(1), gate(2), gate(3));
            let (cells, state) = (&mut cells[..width], &mut state[..width]);
            for i in 0..width {
                cells[i] = sigmoid(forget[i]) * cells[i] + sigmoid(input[i]) * tanh(new[i]);
            }
            for i in 0..width {
                state[i] = held(sigmoid(output[i]) * tanh(cells[i]));
            }
            states[(2 * step + usize::from(self.backwards)) * width..][..width].copy_from_slice(state);
        }
    }
}

/// A Padé approximant, within 0.002. Unlike the system's, it is the same everywhere and runs on vectors.
#[inline(always)]
pub(super) fn tanh(x: f32) -> f32 {
    let x = x.clamp(-3.64, 3.64);
    let square = x * x;
    x * (945.0 + square * (105.0 + square)) / (945.0 + square * (420.0 + square * 15.0))
}

#[inline(always)]
fn sigmoid(x: f32) -> f32 {
    0.5 + 0.5 * tanh(0.5 * x)
}

/// A number from -1 to 1 as a layer's input.
#[inline(always)]
pub(super) fn held(x: f32) -> u8 {
    // Adding 2^23 rounds to an integer in the lowest bits. A cast would not run on vectors.
    (x * ONE + (8_388_608.0 + f32::from(ZERO))).to_bits() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curves_are_close_and_stay_in_seven_bits() {
        for x in (-800..800).map(|step| step as f32 / 100.0) {
            assert!((tanh(x) - x.tanh()).abs() < 0.002 && (1..=127).contains(&held(tanh(x))), "{x}");
        }
        assert_eq!([-1.0, 0.0, 0.5001, 1.0].map(held), [1, 64, 96, 127]);
    }
}
