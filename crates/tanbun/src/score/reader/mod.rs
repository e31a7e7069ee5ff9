//! The reader: a small bidirectional LSTM over a sentence's bunsetsu, which answers the same questions as the sparse
//! networks and errs in other places.

pub(crate) mod dense;
pub(crate) mod input;
mod lstm;
pub(crate) mod stored;

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use self::dense::{BAND, Dense};
use self::input::{Focus, STANDINGS, WORDS};
use self::lstm::{Lstm, held, tanh};
use self::stored::{Blend, StoredReader};
use super::{Bytes, Keep, Kind, Question};
use crate::syntax::Parse;

/// The width of a bunsetsu's vector, and of the hidden layers that answer questions.
const WIDTH: usize = BAND;

/// What the reader made of a sentence: a row for each bunsetsu.
pub(crate) struct States(Vec<u8>);

#[derive(Debug)]
struct Table {
    index: FxHashMap<u32, u32>,
    rows: Bytes,
    width: usize,
}

impl Table {
    fn new<'a>(stored: &stored::Table<'a>, keep: Keep<'a>) -> Option<Self> {
        let keys = stored.keys.as_chunks().0;
        let index = keys.iter().map(|&key| u32::from_le_bytes(key)).zip(0..).collect();
        Some(Self { index, rows: keep(stored.rows), width: stored.rows.len().checked_div(keys.len())? })
    }

    fn row(&self, key: u32) -> Option<&[u8]> {
        self.index.get(&key).map(|&row| &self.rows[row as usize * self.width..][..self.width])
    }
}

#[derive(Debug)]
pub(crate) struct Reader {
    words: Table,
    from_words: Dense,
    features: Table,
    feature_scale: f32,
    layers: Vec<[Lstm; 2]>,
    mark: Dense,
    outputs: [Vec<f32>; 3],
    piece: Dense,
    phrase: Dense,
    standings: Vec<f32>,
    matching: Vec<f32>,
    blends: [Blend; Kind::ALL.len()],
}

fn are_sound(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() < 1e4)
}

impl Reader {
    /// Nothing unless the parts fit each other.
    pub fn new<'a>(stored: StoredReader<'a>, keep: Keep<'a>) -> Option<Self> {
        let (words, features) = (Table::new(&stored.words, keep)?, Table::new(&stored.features, keep)?);
        let (mut layers, mut state) = (Vec::new(), WIDTH);
        for [forwards, backwards] in &stored.layers {
            let [forwards, backwards] = [Lstm::new(forwards, state, false)?, Lstm::new(backwards, state, true)?];
            state = (forwards.width() == backwards.width()).then(|| 2 * forwards.width())?;
            layers.push([forwards, backwards]);
        }
        let StoredReader { feature_scale, outputs, standings, matching, blends, .. } = stored;
        let has = |numbers: &[f32], count: usize| numbers.len() == count && are_sound(numbers);
        let is_sound = features.width == WIDTH
            && outputs.iter().zip(Kind::ALL).all(|(rows, kind)| has(rows, kind.outputs() * (WIDTH + 1)))
            && has(&standings, STANDINGS * WIDTH)
            && has(&matching, 2 * WIDTH)
            && blends.iter().all(|blend| are_sound(&[blend.sparse, blend.reader, feature_scale]));
        is_sound.then_some(Self {
            from_words: Dense::new(&stored.from_words, WORDS * words.width, WIDTH)?,
            mark: Dense::new(&stored.mark, 3 * state, WIDTH)?,
            piece: Dense::new(&stored.piece, 3 * state, WIDTH)?,
            phrase: Dense::new(&stored.phrase, state, WIDTH)?,
            words,
            features,
            feature_scale,
            layers,
            outputs,
            standings,
            matching,
            blends,
        })
    }

    pub fn blend(&self, kind: Kind) -> Blend {
        self.blends[kind as usize]
    }

    pub fn read(&self, parse: &Parse) -> States {
        let level = Level::new();
        dispatch!(level, _ => self.states(level, parse))
    }

    /// One logit for each output, or for each option of a subject.
    pub fn logits(&self, states: &States, parse: &Parse, question: Question) -> Vec<f32> {
        let (level, focus) = (Level::new(), Focus::new(parse, question));
        dispatch!(level, _ => self.answer(level, states, question.kind(), &focus))
    }

    #[inline(always)]
    fn states(&self, level: Level, parse: &Parse) -> States {
        let mut states = self.vectors(level, parse);
        for layer in &self.layers {
            let mut next = vec![0; parse.bunsetsu.len() * 2 * layer[0].width()];
            for direction in layer {
                direction.run(level, &states, &mut next);
            }
            states = next;
        }
        States(states)
    }

    #[inline(always)]
    fn vectors(&self, level: Level, parse: &Parse) -> Vec<u8> {
        let count = parse.bunsetsu.len();
        let (mut words, mut keys) = (Vec::with_capacity(count * self.from_words.inputs), Vec::with_capacity(16));
        let (mut sums, unknown) = (vec![[0.0; WIDTH]; count], &self.words.rows[..self.words.width]);
        for (b, sums) in parse.bunsetsu.iter().zip(&mut sums) {
            for token in input::words(b) {
                words.extend_from_slice(self.words.row(input::word(parse, token)).unwrap_or(unknown));
            }
            keys.clear();
            input::features(parse, b, &mut keys);
            let mut total = [0_i16; WIDTH];
            for &key in &keys {
                let Some(row) = self.features.row(key).and_then(<[u8]>::first_chunk::<WIDTH>) else { continue };
                for i in 0..WIDTH {
                    total[i] += i16::from(row[i] as i8);
                }
            }
            for i in 0..WIDTH {
                sums[i] = f32::from(total[i]) * self.feature_scale;
            }
        }
        self.from_words.add(level, &words, sums.as_flattened_mut());
        let mut vectors = vec![0; count * WIDTH];
        for (byte, &sum) in vectors.iter_mut().zip(sums.as_flattened()) {
            *byte = held(tanh(sum));
        }
        vectors
    }

    #[inline(always)]
    fn answer(&self, level: Level, states: &States, kind: Kind, focus: &Focus) -> Vec<f32> {
        let state = |bunsetsu: usize| &states.0[bunsetsu * self.phrase.inputs..][..self.phrase.inputs];
        let (around, mut seen) = (focus.around.map(state).concat(), [0.0; WIDTH]);
        let mut logits = Vec::with_capacity(kind.outputs() + focus.phrases.len());
        if kind != Kind::Subject {
            self.mark.add(level, &around, &mut seen);
            for row in self.outputs[kind as usize].as_chunks::<{ WIDTH + 1 }>().0 {
                logits.push(total(|i| seen[i].max(0.0) * row[i]) + row[WIDTH]);
            }
            return logits;
        }
        self.piece.add(level, &around, &mut seen);
        let (of_sum, of_product) = (&self.matching.as_chunks::<WIDTH>().0[0], &self.matching.as_chunks::<WIDTH>().0[1]);
        for &(bunsetsu, standing) in &focus.phrases {
            let mut offered = self.standings.as_chunks::<WIDTH>().0[standing];
            self.phrase.add(level, state(bunsetsu), &mut offered);
            logits.push(total(|i| (seen[i] + offered[i]).max(0.0) * of_sum[i] + seen[i] * offered[i] * of_product[i]));
        }
        logits
    }
}

/// Sums in lanes, so that the order is fixed and still runs on vectors.
#[inline(always)]
fn total(term: impl Fn(usize) -> f32) -> f32 {
    let mut lanes = [0.0; 16];
    for start in (0..WIDTH).step_by(16) {
        for (lane, sum) in lanes.iter_mut().enumerate() {
            *sum += term(start + lane);
        }
    }
    lanes.iter().sum()
}
