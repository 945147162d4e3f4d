use super::*;
use std::f64::consts::TAU;

fn song(ticks: usize) -> Vec<Vec<Write>> {
    let section = section();
    let mut driver = Driver::default();
    driver.change_song(Library(&section), Some(SONG), 0);
    driver.play_effect(Library(&section), BLIP);
    play(&mut driver, &section, ticks)
}

/// The left side of a second of one held square note, after half a second to settle.
fn held_note(period: u16, duty: u8, sample_rate: u32) -> Vec<f64> {
    let [low, high] = period.to_le_bytes();
    let writes = [
        (0x24, 0x77),
        (0x25, 0xff),
        (0x16, duty << 6),
        (0x17, 0xf0),
        (0x18, low),
        (0x19, high | 0x80),
    ];
    let mut ticks = vec![Vec::new(); 90];
    ticks[0] = writes.map(|(register, value)| Write { register, value }).to_vec();
    let frames = render(&ticks, sample_rate, || 4096);
    frames[frames.len() - sample_rate as usize..].iter().map(|frame| frame[0].into()).collect()
}

/// The mean square of one frequency in a second of samples.
fn power(second: &[f64], hertz: u32) -> f64 {
    let turn = TAU * f64::from(hertz) / second.len() as f64;
    let along = |wave: fn(f64) -> f64| -> f64 {
        second.iter().enumerate().map(|(at, sample)| sample * wave(turn * at as f64)).sum()
    };
    2.0 * (along(f64::cos).powi(2) + along(f64::sin).powi(2)) / (second.len() as f64).powi(2)
}

fn peak(frames: &[Frame]) -> u16 {
    frames.as_flattened().iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

#[test]
fn the_samples_are_the_same_however_the_calls_are_split() {
    let ticks = song(120);
    let mut random = fastrand::Rng::with_seed(1);
    for sample_rate in [8_000, 11_025, 22_050, 44_100, 48_000, 192_000] {
        let whole = render(&ticks, sample_rate, || 100_000);
        assert_eq!(whole.len(), 2 * sample_rate as usize);
        assert!(peak(&whole) > 8_000);
        for longest in [1, 7, 200, 3_000] {
            assert!(render(&ticks, sample_rate, || random.usize(1..=longest)) == whole);
        }
    }
}

#[test]
fn high_notes_are_in_tune_and_all_but_their_harmonics_is_40_decibels_down() {
    for sample_rate in [22_050, 44_100, 48_000] {
        for (hertz, duty) in [(512, 2), (2048, 0), (2048, 2), (4096, 1)] {
            let second = held_note(2048 - (131_072 / hertz) as u16, duty, sample_rate);
            let total =
                second.iter().map(|sample| sample * sample).sum::<f64>() / second.len() as f64;
            let harmonics = (hertz..sample_rate / 2).step_by(hertz as usize);
            let rest = total - harmonics.map(|harmonic| power(&second, harmonic)).sum::<f64>();
            let decibels = 10.0 * (rest / total).log10();
            println!("{hertz} Hz at {sample_rate} Hz: {decibels:.1} dB");
            assert!(decibels < -40.0);
        }
    }
}

#[test]
fn a_panned_channel_is_heard_on_its_own_side_alone() {
    let writes = [(0x24, 0x77), (0x25, 0x80), (0x21, 0xf0), (0x22, 0x30), (0x23, 0x80)];
    let tick = writes.map(|(register, value)| Write { register, value }).to_vec();
    let frames = render(&[tick], 44_100, || 1000);
    assert!(peak(&frames) > 4_000 && frames.iter().all(|frame| frame[1] == 0));
}

#[test]
fn each_step_of_the_volume_setting_is_louder_and_the_first_is_silent() {
    let peaks = (0..=FULL_VOLUME).map(|volume| {
        let (mut synth, mut frames) = (Synth::default(), [[0; 2]; 735]);
        synth.set_volume(volume);
        synth.queue_tick(&song(1)[0]);
        synth.render(&mut frames);
        peak(&frames)
    });
    let peaks: Vec<u16> = peaks.collect();
    assert!(peaks[0] == 0 && peaks.is_sorted_by(|quieter, louder| quieter < louder));
}

#[test]
fn a_host_that_falls_behind_gets_only_the_latest_ticks() {
    let (mut synth, mut frames) = (Synth::default(), vec![[0; 2]; 100_000]);
    song(100).iter().for_each(|writes| synth.queue_tick(writes));
    assert_eq!(synth.render(&mut frames), 16 * 735);
    assert!(peak(&frames) > 8_000);
}
