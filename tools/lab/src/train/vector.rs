//! Vectors of floating-point numbers, sixteen at a time, and dense layers over them.

use std::array::from_fn;

use wide::bytemuck::cast_slice;
use wide::f32x16;

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32x16; N], vector: &[f32x16; N], times: f32) {
    for (sum, lanes) in sum.iter_mut().zip(vector) {
        *sum = lanes.mul_add(f32x16::splat(times), *sum);
    }
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[f32x16; N], b: &[f32x16; N]) -> f32 {
    (0..N).fold(f32x16::ZERO, |sum, n| a[n].mul_add(b[n], sum)).reduce_add()
}

#[inline(always)]
pub fn positive<const N: usize>(vector: [f32x16; N]) -> [f32x16; N] {
    from_fn(|n| vector[n].fast_max(f32x16::ZERO))
}

/// What of a slope gets back through [`positive`], which gave `output`.
#[inline(always)]
pub fn where_positive<const N: usize>(output: &[f32x16; N], slope: [f32x16; N]) -> [f32x16; N] {
    from_fn(|n| output[n].simd_gt(f32x16::ZERO) & slope[n])
}

#[inline(always)]
pub fn load<const N: usize>(numbers: &[f32]) -> [f32x16; N] {
    let sixteens = &numbers.as_chunks::<16>().0[..N];
    from_fn(|n| f32x16::from_array(sixteens[n]))
}

#[inline(always)]
pub fn add_to_numbers<const N: usize>(numbers: &mut [f32], vector: &[f32x16; N], times: f32) {
    let mut sum = load(numbers);
    add(&mut sum, vector, times);
    numbers[..16 * N].copy_from_slice(cast_slice(&sum));
}

pub fn forward<const IN: usize, const OUT: usize>(layer: &[f32], input: &[f32x16; IN]) -> [f32x16; OUT] {
    let mut output = [f32x16::ZERO; OUT];
    for (row, &input) in layer.chunks_exact(16 * OUT).zip(cast_slice(input).iter().chain(&[1.0])) {
        add(&mut output, &load(row), input);
    }
    output
}

/// Adds to a layer's gradient, and returns the slope of its input.
pub fn backward<const IN: usize, const OUT: usize>(
    layer: &[f32],
    gradient: &mut [f32],
    input: &[f32x16; IN],
    slope: &[f32x16; OUT],
) -> [f32x16; IN] {
    for (row, &input) in gradient.chunks_exact_mut(16 * OUT).zip(cast_slice(input).iter().chain(&[1.0])) {
        add_to_numbers(row, slope, input);
    }
    from_fn(|sixteen| {
        f32x16::from_array(from_fn(|n| dot(&load(&layer[(16 * sixteen + n) * 16 * OUT..]), slope)))
    })
}
