//! The reference backend: a software rasteriser whose frames are the same on every machine.

#![forbid(unsafe_code)]

mod raster;
mod replay;

pub use raster::{Canvas, PixelCounts, Shading};
pub use replay::replay;
