//! Fits one network by AdaGrad, with features dropped at random.

use tanbun::training::{HIDDEN, Kind, OUTPUTS, ROW};

use crate::net::{Lesson, Net, Row};

const EPOCHS: usize = 8;
const RATE: f32 = 0.025;
/// The share of features that each step does not see. It keeps the network from leaning on any one.
const DROPOUT: f32 = 0.5;
/// An epoch has at most so many of a teacher's answers for each label. The next epoch goes on with others.
const TAUGHT_PER_LABELLED: usize = 4;

struct Descent {
    net: Net,
    rate: f32,
    /// The squared gradients so far, of each row's hidden and direct weights and of the output layer.
    rows: Vec<[f32; 2]>,
    outputs: [[f32; HIDDEN]; OUTPUTS],
}

pub fn descend(kind: Kind, rows: usize, labelled: &[&Lesson], taught: &[Lesson], seed: u64) -> Net {
    // Every network starts from the same weights, so that their hidden units match and can be averaged.
    let mut rng = fastrand::Rng::with_seed(0);
    // Rows start near zero, so that a rare feature adds no noise.
    let mut around = |width: f32| (rng.f32() * 2.0 - 1.0) * width;
    let net = Net {
        kind,
        rows: (0..rows).map(|_| std::array::from_fn(|i| if i < HIDDEN { around(0.02) } else { 0.0 })).collect(),
        outputs: [(); OUTPUTS].map(|()| [(); HIDDEN].map(|()| around(0.6))),
    };
    let mut descent = Descent { net, rate: RATE, rows: vec![[1.0; 2]; rows], outputs: [[1.0; HIDDEN]; OUTPUTS] };
    rng.seed(seed);
    let mut taught: Vec<&Lesson> = taught.iter().collect();
    rng.shuffle(&mut taught);
    let share = taught.len().min(TAUGHT_PER_LABELLED * labelled.len());
    let mut taught = taught.into_iter().cycle();
    let threshold = (DROPOUT * 256.0) as u8;
    for epoch in 0..EPOCHS {
        let mut order: Vec<&Lesson> = labelled.iter().copied().chain(taught.by_ref().take(share)).collect();
        rng.shuffle(&mut order);
        descent.rate = RATE * (2.0 * (1.0 - epoch as f32 / EPOCHS as f32)).min(1.0);
        for example in &order {
            let thinned = example.map(|row| (rng.u8(..) >= threshold).then_some(row));
            descent.step(&thinned, 1.0 / (1.0 - DROPOUT));
        }
    }
    descent.net
}

impl Descent {
    fn step(&mut self, example: &Lesson, scale: f32) {
        let sums = self.net.sums(example, scale);
        let found = self.net.kind.probabilities(sums.iter().map(|sum| self.net.logit(sum)).collect());
        let wanted = example.target.wanted(&found);
        let mut shared = [0.0; ROW];
        let mut layer = [[0.0; HIDDEN]; OUTPUTS];
        for (i, (sum, output)) in sums.iter().enumerate() {
            let error = (found[i] - wanted[i]) * example.weight;
            if error.abs() < 1e-3 {
                continue;
            }
            let mut gradient = [0.0; ROW];
            gradient[HIDDEN + output] = error;
            for unit in 0..HIDDEN {
                gradient[unit] = if sum[unit] > 0.0 { error * self.net.outputs[*output][unit] } else { 0.0 };
                layer[*output][unit] += error * sum[unit].max(0.0);
            }
            shared.iter_mut().zip(&gradient).for_each(|(total, part)| *total += part);
            if let Some(option) = (i + example.options.len()).checked_sub(sums.len()).map(|i| &example.options[i]) {
                self.update(option, &gradient);
            }
        }
        self.update(&example.shared, &shared);
        let weights = self.net.outputs.as_flattened_mut().iter_mut().zip(self.outputs.as_flattened_mut());
        for ((weight, squares), gradient) in weights.zip(layer.as_flattened()) {
            *squares += gradient * gradient;
            *weight -= self.rate * gradient / squares.sqrt();
        }
    }

    fn update(&mut self, features: &[u32], gradient: &Row) {
        let (hidden, direct) = gradient.split_at(HIDDEN);
        let square = |part: &[f32]| part.iter().map(|g| g * g).sum::<f32>();
        let squares = [square(hidden) / HIDDEN as f32, square(direct)];
        for &row in features {
            let seen = &mut self.rows[row as usize];
            *seen = [seen[0] + squares[0], seen[1] + squares[1]];
            let steps = seen.map(|squares| self.rate / squares.sqrt());
            for (column, weight) in self.net.rows[row as usize].iter_mut().enumerate() {
                *weight -= gradient[column] * steps[usize::from(column >= HIDDEN)];
            }
        }
    }
}
