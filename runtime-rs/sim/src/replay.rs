//! Plays a trace, as schema/trace.ts describes it.

use crate::{Canvas, Shading};
use std::error::Error;
use std::io::Write;
use voxelmon_core::pak::InMemory;
use voxelmon_core::schema::{
    FrameReport, TRACE_COUNT, TRACE_COUNT_MASK, TRACE_HASH, TRACE_PIXELS, TRACE_PROBE,
    TRACE_REGISTERS, TRACE_SAMPLE_RATE, TRACE_SAMPLES,
};
use voxelmon_core::{Core, SoundFrame, Synth};

const CUT_SHORT: &str = "The sim's input ends too soon.";

pub fn replay(input: &[u8], output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let (pak_bytes, rest) = input.split_first_chunk().ok_or(CUT_SHORT)?;
    let pak_bytes = u32::from_le_bytes(*pak_bytes) as usize;
    let (pak, trace) = rest.split_at_checked(pak_bytes).ok_or(CUT_SHORT)?;
    let trace: Vec<i32> =
        trace.as_chunks().0.iter().map(|word| i32::from_le_bytes(*word)).collect();

    let mut core = Core::open(InMemory(pak))?;
    core.synth().set_sample_rate(TRACE_SAMPLE_RATE);
    let mut samples = Vec::new();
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
        if asks(TRACE_SAMPLES) {
            render_all(core.synth(), &mut samples);
            write_counted(output, bytemuck::cast_slice(&samples))?;
        }
        if asks(TRACE_REGISTERS) {
            write_counted(output, bytemuck::cast_slice(core.sound_writes()))?;
        }
        words = rest;
        tick += 1;
    }
    Ok(output.flush()?)
}

/// Renders as a device would ask, in blocks that have nothing to do with ticks.
fn render_all(synth: &mut Synth, samples: &mut Vec<SoundFrame>) {
    samples.clear();
    let mut block = [[0; 2]; 500];
    while let count @ 1.. = synth.render(&mut block) {
        samples.extend_from_slice(&block[..count]);
    }
}

fn write_counted(output: &mut impl Write, bytes: &[u8]) -> std::io::Result<()> {
    output.write_all(&(bytes.len() as u32).to_le_bytes())?;
    output.write_all(bytes)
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
