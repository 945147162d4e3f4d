//! These run with overflow checks on, so any panic that data can reach fails them.

use super::*;
use fastrand::Rng;

#[test]
fn damaged_data_and_stray_requests_neither_panic_nor_hang() {
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let mut section = section();
        for _ in 0..random.usize(1..60) {
            let at = random.usize(..section.len());
            section[at] = random.u8(..);
        }
        if seed % 8 == 0 {
            section.truncate(random.usize(..section.len()));
        }
        let library = Library(&section);
        let (mut driver, mut synth) = (Driver::default(), Synth::default());
        driver.change_song(library, Some(SONG), 0);
        for _ in 0..60 {
            match random.u8(..40) {
                0 => driver.change_song(library, Some(random.u16(..8)), random.u8(..2)),
                1 => driver.shift(random.u8(..), random.u8(..)),
                2 => driver.set_alarm(random.bool()),
                3 => driver.play_effect(library, random.u16(..)),
                4..10 => driver.play_effect(library, random.u16(..8)),
                _ => {}
            }
            synth.queue_tick(driver.tick(library));
            assert_eq!(synth.render(&mut [[0; 2]; 20]), 20);
        }
    }
}

#[test]
fn a_track_that_loops_without_a_note_is_ended() {
    let mut section = section();
    let first_track = section.windows(3).position(|bytes| bytes == [0x20, 0xa1, 0x33]).unwrap();
    section[first_track..][..6].copy_from_slice(&[COMMAND_SWEEP, 0x77, COMMAND_LOOP, 0, 0, 0x40]);
    let mut driver = Driver::default();
    driver.play_effect(Library(&section), DRUM);
    let ticks = play(&mut driver, &section, 2);
    let sweeps =
        |tick: &[Write]| tick.iter().any(|write| write.register == crate::registers::SWEEP);
    assert!(ticks[0].len() > 32 && !sweeps(&ticks[1]));
}

#[test]
fn any_register_values_render_at_any_rate() {
    let mut random = Rng::with_seed(1);
    for sample_rate in [0, 8_000, 44_100, 192_000, u32::MAX] {
        let mut synth = Synth::default();
        synth.set_sample_rate(sample_rate);
        for _ in 0..400 {
            let writes: Vec<Write> = (0..random.usize(..40))
                .map(|_| {
                    let value = [random.u8(..), random.u8(0xf0..)][random.usize(..2)];
                    Write { register: random.u8(0x0e..0x42), value }
                })
                .collect();
            synth.queue_tick(&writes);
            assert!(synth.render(&mut [[0; 2]; 3200]) >= 8_000 / 60);
        }
    }
}
