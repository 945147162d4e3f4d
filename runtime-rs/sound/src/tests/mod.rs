//! The driver and synth on made-up sounds. `./run verify` compares them with the cartridge.

mod damage;
mod driver;
mod sample;
mod synth;

use crate::schema::*;
use crate::{Driver, Frame, Library, Synth, Write};

const DRUM: u16 = 1;
const SONG: u16 = 2;
const BLIP: u16 = 3;
const JINGLE: u16 = 4;
const CRY: u16 = 5;
const VOICE: u16 = 6;
/// Sixteen bits on and sixteen off, for a little under 21 ticks.
const VOICE_BITS: [[u8; 4]; 250] = [[0xff, 0xff, 0, 0]; 250];

/// One bank with a looping song on all four channels, and a few sounds to play over it.
fn section() -> Vec<u8> {
    let mut code = Vec::new();
    let mut track = |bytes: &[u8], last: &[u8]| {
        let address = CODE_ADDRESS as u16 + code.len() as u16;
        code.extend([bytes, last, &address.to_le_bytes()].concat());
        address
    };
    let (once, forever) = (&[COMMAND_END][..], &[COMMAND_LOOP, 0][..]);
    let effect = |rank| SoundEntry { rank, first_voice: 4, ..SoundEntry::default() };
    let entries = [
        SoundEntry::default(),
        SoundEntry { noise: track(&[0x20, 0xa1, 0x33], once), ..effect(1) },
        SoundEntry {
            rank: 240,
            first_voice: 0,
            square1: track(&[0xd5, 0xc2, 0xe4, COMMAND_VIBRATO, 2, 0x31, 0x01, 0x41], forever),
            square2: track(&[0xd5, 0x93, 0xe5, COMMAND_SLIDE, 1, 0x47, 0x73, 0xc0], forever),
            wave: track(&[COMMAND_PANNING, 0xde, 0xd5, 0x10, 0xe5, 0x02, 0xc0], forever),
            noise: track(&[0xd5, 0xb1, DRUM as u8], forever),
        },
        SoundEntry {
            square1: track(&[COMMAND_SWEEP, 0x2b, 0x2f, 0xf1, 0, 6], once),
            ..effect(150)
        },
        SoundEntry { square1: track(&[0x27, 0xe1, 0, 7], once), ..effect(140) },
        SoundEntry { square1: track(&[0x27, 0xd1, 0xf0, 5], once), ..effect(20) },
    ];
    let tuning: Vec<i16> =
        (0..12).map(|step| (-2004.0 / 2f64.powf(step as f64 / 12.0)) as i16).collect();
    let tones = [0xe1, 0xd1, 0].map(|envelope| [0x80, envelope, 0x40, 0x87]);
    let header = SoundHeader {
        bank_count: 1,
        sound_count: entries.len() as u16,
        sample_count: 1,
        ..Default::default()
    };
    let head =
        [bytemuck::bytes_of(&header), bytemuck::cast_slice(&tuning), tones.as_flattened()].concat();
    let waves_offset =
        (head.len() + size_of::<SoundBank>() + size_of_val(&entries) + size_of::<SampleEntry>())
            as u32;
    let bank = SoundBank {
        code_offset: waves_offset + WAVE_BYTES,
        waves_offset,
        code_bytes: code.len() as u16,
        wave_count: 1,
        is_battle: 1,
    };
    let ramp: Vec<u8> = (0..16).map(|sample| sample * 0x11).collect();
    let bits = VOICE_BITS.as_flattened();
    let sample =
        SampleEntry { offset: bank.code_offset + code.len() as u32, bytes: bits.len() as u32 };
    let tables =
        [bytemuck::bytes_of(&bank), bytemuck::cast_slice(&entries), bytemuck::bytes_of(&sample)];
    [&head, &tables.concat(), &ramp, &code, bits].concat()
}

/// The writes of each of the next ticks.
fn play(driver: &mut Driver, section: &[u8], ticks: usize) -> Vec<Vec<Write>> {
    (0..ticks).map(|_| driver.tick(Library(section)).to_vec()).collect()
}

/// Renders every tick, in calls of the sizes that `split` gives.
fn render(ticks: &[Vec<Write>], sample_rate: u32, mut split: impl FnMut() -> usize) -> Vec<Frame> {
    let mut synth = Synth::default();
    synth.set_sample_rate(sample_rate);
    let mut frames = Vec::new();
    for batch in ticks.chunks(1 + split() % 8) {
        batch.iter().for_each(|writes| synth.queue_tick(writes));
        loop {
            let mut block = vec![[0; 2]; split()];
            let count = synth.render(&mut block);
            frames.extend_from_slice(&block[..count]);
            if count < block.len() {
                break;
            }
        }
    }
    frames
}
