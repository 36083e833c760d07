//! Pixels, and the same picture at ever smaller sizes.

use std::ops::{Add, Mul, Sub};

use super::geometry::{Point, median};

/// Red, green and blue from 0 to 255, or a difference of such colours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour([f32; 3]);

impl Colour {
    /// Scaled so that the length of a grey is its level.
    pub fn dot(self, other: Self) -> f32 {
        (self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]) * (1.0 / 3.0)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn brightness(self) -> f32 {
        self.dot(Self([0.9, 1.8, 0.3]))
    }

    /// How much light seems to fall on water of this colour. A shadow dims ink and paper alike.
    pub fn lighting(self) -> f32 {
        self.brightness().max(50.0) / 255.0
    }

    pub fn median(colours: &[Self]) -> Self {
        Self([0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour.0[channel]))))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}

/// A picture of at least one pixel.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
    /// How many pixels of the largest raster lie along one of these.
    pub scale: f32,
}

impl Raster {
    /// Averages each square of `factor` by `factor` pixels. `pixel` takes an index in reading order.
    pub fn shrunk(width: usize, height: usize, factor: usize, pixel: impl Fn(usize) -> [u8; 3]) -> Self {
        let mut small =
            Self { width: width / factor, height: height / factor, pixels: Vec::new(), scale: 1.0 };
        let share = 1.0 / (factor * factor) as f32;
        small.pixels.reserve_exact(small.width * small.height);
        for y in 0..small.height {
            for x in 0..small.width {
                let mut sum = [0_u32; 3];
                for row in y * factor..(y + 1) * factor {
                    for column in x * factor..(x + 1) * factor {
                        let [red, green, blue] = pixel(row * width + column);
                        sum = [sum[0] + u32::from(red), sum[1] + u32::from(green), sum[2] + u32::from(blue)];
                    }
                }
                let mean = |sum: u32| (sum as f32 * share + 0.5) as u8;
                small.pixels.push([mean(sum[0]), mean(sum[1]), mean(sum[2])]);
            }
        }
        small
    }

    /// The colour at a point of the largest raster, interpolated. The edge goes on for ever.
    pub fn at(&self, point: Point) -> Colour {
        let x = (point.x / self.scale - 0.5).clamp(0.0, (self.width - 1) as f32);
        let y = (point.y / self.scale - 0.5).clamp(0.0, (self.height - 1) as f32);
        let left = x as usize;
        let top = y as usize;
        let right = (left + 1).min(self.width - 1);
        let along = |row: usize| {
            let pixel = |column: usize| {
                let [red, green, blue] = self.pixels[row * self.width + column];
                Colour([red.into(), green.into(), blue.into()])
            };
            pixel(left) + (pixel(right) - pixel(left)) * (x - left as f32)
        };
        let upper = along(top);
        upper + (along((top + 1).min(self.height - 1)) - upper) * (y - top as f32)
    }
}

/// A raster, then the same at half the size, and so on.
pub struct Pyramid {
    pub levels: Vec<Raster>,
}

impl Pyramid {
    pub fn new(largest: Raster) -> Self {
        let mut levels = vec![largest];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 64) {
            let half = Raster::shrunk(last.width, last.height, 2, |index| last.pixels[index]);
            levels.push(Raster { scale: last.scale * 2.0, ..half });
        }
        Self { levels }
    }

    /// The smallest raster on which `length` still spans so many `pixels`.
    pub fn showing(&self, length: f32, pixels: f32) -> &Raster {
        self.levels.iter().rfind(|level| length / level.scale >= pixels).unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        let largest = &self.levels[0];
        (0.0..largest.width as f32).contains(&point.x) && (0.0..largest.height as f32).contains(&point.y)
    }
}
