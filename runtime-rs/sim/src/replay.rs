//! Plays a trace, as schema/trace.ts describes it.

use crate::{Canvas, Shading};
use std::error::Error;
use std::io::Write;
use voxelmon_core::Core;
use voxelmon_core::pak::InMemory;
use voxelmon_core::schema::{
    FrameReport, TRACE_COUNT, TRACE_COUNT_MASK, TRACE_HASH, TRACE_PIXELS, TRACE_PROBE,
};

const CUT_SHORT: &str = "The sim's input ends too soon.";

pub fn replay(input: &[u8], output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let (pak_bytes, rest) = input.split_first_chunk().ok_or(CUT_SHORT)?;
    let pak_bytes = u32::from_le_bytes(*pak_bytes) as usize;
    let (pak, trace) = rest.split_at_checked(pak_bytes).ok_or(CUT_SHORT)?;
    let trace: Vec<i32> =
        trace.as_chunks().0.iter().map(|word| i32::from_le_bytes(*word)).collect();

    let mut core = Core::open(InMemory(pak))?;
    let mut canvas = Canvas::default();
    let mut words = trace.as_slice();
    let mut tick = 0;
    while let [header, rest @ ..] = words {
        let asks = |flags: u32| *header as u32 & flags != 0;
        let count = (*header as u32 & TRACE_COUNT_MASK) as usize;
        let (ops, rest) = rest.split_at_checked(count).ok_or(CUT_SHORT)?;
        core.apply(ops).map_err(|error| format!("At tick {tick}: {error}"))?;

        if asks(TRACE_COUNT | TRACE_PROBE | TRACE_HASH | TRACE_PIXELS) {
            let shading = asks(TRACE_HASH | TRACE_PIXELS)
                .then_some(Shading::Full)
                .or(asks(TRACE_PROBE).then_some(Shading::Flat));
            let report = FrameReport { tick, ..measure(&mut core, &mut canvas, shading)? };
            output.write_all(bytemuck::bytes_of(&report))?;
            if asks(TRACE_PIXELS) {
                output.write_all(canvas.rgba())?;
            }
        }
        words = rest;
        tick += 1;
    }
    Ok(output.flush()?)
}

fn measure(
    core: &mut Core<InMemory<&[u8]>>,
    canvas: &mut Canvas,
    shading: Option<Shading>,
) -> Result<FrameReport, voxelmon_core::Error> {
    let scale = core.rung().scale;
    let list = core.draw()?;
    let mut report = FrameReport {
        triangles: list.triangle_count() as u32,
        draws: list.draw_count() as u32,
        ..FrameReport::default()
    };
    if let Some(shading) = shading {
        let census = canvas.draw(&list, scale, shading);
        report = FrameReport {
            hash: if shading == Shading::Full { crc32fast::hash(canvas.rgba()) } else { 0 },
            width: canvas.width(),
            height: canvas.height(),
            hole_pixels: census.holes,
            player_pixels: census.subject,
            player_visible: census.visible,
            player_silhouette: census.silhouette,
            ..report
        };
    }
    Ok(FrameReport { resident_bytes: core.resident_bytes() as u32, ..report })
}
