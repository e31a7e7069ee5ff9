//! A layer of the reader in 8-bit integers. Its sums are exact, so every processor gives the same result.

use fearless_simd::Level;

use super::stored::Matrix;

/// A number from -1 to 1 is held as `ZERO + ONE * x`. Seven bits are the most that AVX2 multiplies without overflow.
pub const ONE: f32 = 63.0;
/// See [`ONE`].
pub const ZERO: u8 = 64;
/// No weight is larger, so that the products of two steps add up within 16 bits.
pub const MAX_WEIGHT: u8 = 64;
/// So many outputs are summed at a time, and a layer has a multiple of them.
pub(super) const BAND: usize = 128;
/// So many inputs are multiplied in one step.
const STEP: usize = 4;

/// One step's weights for 16 outputs: one vector, and one line of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Block([i8; 64]);

/// One step's weights for a band of outputs.
type Strip = [Block; BAND / 16];

#[derive(Debug)]
pub(super) struct Dense {
    pub inputs: usize,
    strips: Vec<Strip>,
    scales: Vec<f32>,
    biases: Vec<f32>,
}

impl Dense {
    /// Nothing unless the matrix has this shape and sound numbers.
    pub fn new(matrix: &Matrix, inputs: usize, outputs: usize) -> Option<Self> {
        let Matrix { weights, scales, biases } = matrix;
        let fits = inputs > 0 && inputs.is_multiple_of(2 * STEP) && outputs > 0 && outputs.is_multiple_of(BAND);
        let is_whole = weights.len() == inputs * outputs && scales.len() == outputs && biases.len() == outputs;
        let largest = weights.iter().map(|weight| weight.cast_signed().unsigned_abs()).max();
        if !(fits && is_whole && largest <= Some(MAX_WEIGHT) && super::are_sound(scales) && super::are_sound(biases)) {
            return None;
        }
        let steps = inputs / STEP;
        let strips = vec![[Block([0; 64]); BAND / 16]; outputs / BAND * steps];
        let mut dense = Self { inputs, strips, scales: Vec::new(), biases: Vec::new() };
        for (output, row) in weights.chunks_exact(inputs).enumerate() {
            for (step, weights) in row.as_chunks::<STEP>().0.iter().enumerate() {
                let block = &mut dense.strips[output / BAND * steps + step][output % BAND / 16];
                block.0.as_chunks_mut().0[output % 16] = weights.map(u8::cast_signed);
            }
            let (scale, total) = (scales[output] / ONE, row.iter().map(|&it| i32::from(it as i8)).sum::<i32>());
            dense.scales.push(scale);
            dense.biases.push(biases[output] - scale * (total * i32::from(ZERO)) as f32);
        }
        Some(dense)
    }

    pub fn outputs(&self) -> usize {
        self.biases.len()
    }

    /// Adds the layer's outputs for each row of `inputs` to the same row of `sums`.
    #[inline(always)]
    pub fn add(&self, level: Level, inputs: &[u8], sums: &mut [f32]) {
        // A band's weights stay in the cache from one row to the next.
        for (band, strips) in self.strips.chunks_exact(self.inputs / STEP).enumerate() {
            let (scales, biases) = (&self.scales.as_chunks::<BAND>().0[band], &self.biases.as_chunks::<BAND>().0[band]);
            for (input, sums) in inputs.chunks_exact(self.inputs).zip(sums.chunks_exact_mut(self.outputs())) {
                let (products, sums) =
                    (multiply(level, strips, input.as_chunks().0), &mut sums.as_chunks_mut::<BAND>().0[band]);
                for i in 0..BAND {
                    sums[i] += products[i] as f32 * scales[i] + biases[i];
                }
            }
        }
    }
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
fn multiply(level: Level, strips: &[Strip], input: &[[u8; STEP]]) -> [i32; BAND] {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = level.as_avx512() {
        return x86::avx512(token, strips, input);
    } else if let Some(token) = level.as_avx2() {
        return x86::avx2(token, strips, input);
    }
    portable(strips, input)
}

fn portable(strips: &[Strip], input: &[[u8; STEP]]) -> [i32; BAND] {
    let mut sums = [0; BAND];
    for (strip, step) in strips.iter().zip(input) {
        for (sums, block) in sums.as_chunks_mut::<16>().0.iter_mut().zip(strip) {
            for (sum, weights) in sums.iter_mut().zip(block.0.as_chunks::<STEP>().0) {
                *sum += (0..STEP).map(|i| i32::from(i16::from(weights[i]) * i16::from(step[i]))).sum::<i32>();
            }
        }
    }
    sums
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::{SimdFrom, i8x32, i8x64, i32x8, i32x16, kernel};

    use super::{BAND, STEP, Strip};

    kernel!(
        #[inline]
        pub fn avx512(token: Avx512, strips: &[Strip], input: &[[u8; STEP]]) -> [i32; BAND] {
            let mut sums = [_mm512_setzero_si512(); BAND / 16];
            for (strip, &step) in strips.iter().zip(input) {
                let step = _mm512_set1_epi32(i32::from_le_bytes(step));
                for (sum, block) in sums.iter_mut().zip(strip) {
                    *sum = _mm512_dpbusd_epi32(*sum, step, i8x64::simd_from(token, block.0).into());
                }
            }
            let mut all = [0; BAND];
            for (part, sum) in all.as_chunks_mut().0.iter_mut().zip(sums) {
                *part = i32x16::simd_from(token, sum).into();
            }
            all
        }
    );

    kernel!(
        #[inline]
        pub fn avx2(token: Avx2, strips: &[Strip], input: &[[u8; STEP]]) -> [i32; BAND] {
            let mut all = [0; BAND];
            // There are registers for half a band.
            for (half, parts) in all.as_chunks_mut::<{ BAND / 2 }>().0.iter_mut().enumerate() {
                let mut sums = [_mm256_setzero_si256(); BAND / 16];
                // Widening costs as much as multiplying, so it is done once in two steps.
                for (strips, steps) in strips.as_chunks::<2>().0.iter().zip(input.as_chunks::<2>().0) {
                    for (i, sum) in sums.iter_mut().enumerate() {
                        let products = |step: usize| {
                            let block = &strips[step].as_chunks::<4>().0[half][i / 2];
                            let weights = i8x32::simd_from(token, block.0.as_chunks::<32>().0[i % 2]);
                            _mm256_maddubs_epi16(_mm256_set1_epi32(i32::from_le_bytes(steps[step])), weights.into())
                        };
                        let narrow = _mm256_add_epi16(products(0), products(1));
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(narrow, _mm256_set1_epi16(1)));
                    }
                }
                for (part, sum) in parts.as_chunks_mut().0.iter_mut().zip(sums) {
                    *part = i32x8::simd_from(token, sum).into();
                }
            }
            all
        }
    );

    #[test]
    fn every_instruction_set_gives_the_same_sums() {
        let (mut random, level) = (fastrand::Rng::with_seed(1), fearless_simd::Level::new());
        let top = super::MAX_WEIGHT.cast_signed();
        let mut block = |_| super::Block(std::array::from_fn(|_| random.choice([-top, top, -3, 40]).unwrap()));
        let strips: Vec<Strip> = (0..48).map(|_| std::array::from_fn(&mut block)).collect();
        let input: Vec<[u8; STEP]> = (0..48).map(|_| [127, 127, random.u8(..128), 127]).collect();
        let expected = super::portable(&strips, &input);
        assert!(expected.iter().any(|&sum| sum != 0));
        assert!(level.as_avx2().is_none_or(|token| avx2(token, &strips, &input) == expected));
        assert!(level.as_avx512().is_none_or(|token| avx512(token, &strips, &input) == expected));
    }
}
