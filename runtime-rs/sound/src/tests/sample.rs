use super::*;
use crate::registers::{PANNING, SAMPLE};

const VOICE_TICKS: usize = 21;

fn values(ticks: &[Vec<Write>], register: u8) -> Vec<u8> {
    ticks
        .iter()
        .flatten()
        .filter(|write| write.register == register)
        .map(|write| write.value)
        .collect()
}

#[test]
fn the_music_holds_still_for_a_sample_and_effects_are_refused() {
    let section = section();
    let library = Library(&section);
    let [mut plain, mut spoken] = [Driver::default(), Driver::default()];
    for driver in [&mut plain, &mut spoken] {
        driver.change_song(library, Some(SONG), 0);
        play(driver, &section, 7);
    }
    spoken.play_effect(library, VOICE);
    let mut during = play(&mut spoken, &section, 1);
    spoken.play_effect(library, JINGLE);
    during.extend(play(&mut spoken, &section, VOICE_TICKS - 1));
    assert_eq!(values(&during, SAMPLE), VOICE_BITS.as_flattened());
    assert!(during[1..].iter().flatten().all(|write| write.register == SAMPLE));

    let [expected, after] = [&mut plain, &mut spoken].map(|driver| {
        let mut ticks = play(driver, &section, 40);
        ticks.iter_mut().for_each(|writes| writes.retain(|write| write.register != PANNING));
        ticks
    });
    assert_eq!(after, expected);
}

#[test]
fn a_sample_keeps_its_pitch_and_has_no_gap_at_any_rate() {
    let section = section();
    let mut driver = Driver::default();
    driver.play_effect(Library(&section), VOICE);
    let ticks = play(&mut driver, &section, VOICE_TICKS + 1);
    for sample_rate in [22_050, 44_100, 48_000] {
        let frames = render(&ticks, sample_rate, || 97);
        let rises: Vec<usize> = (1..frames.len())
            .filter(|&at| frames[at - 1][0] < 3000 && frames[at][0] >= 3000)
            .collect();
        assert_eq!(rises.len(), VOICE_BITS.len());
        let period = f64::from(32 * SAMPLE_BIT_CYCLES * sample_rate) / f64::from(CYCLES_PER_SECOND);
        for (count, rise) in rises.iter().enumerate() {
            assert!(((rise - rises[0]) as f64 - count as f64 * period).abs() < 2.0, "at {count}");
        }
    }
}

#[test]
fn catching_up_or_a_new_song_ends_a_sample() {
    let section = section();
    let library = Library(&section);
    let ends: [fn(&mut Driver, Library); 2] =
        [Driver::catch_up, |driver, library| driver.change_song(library, Some(SONG), 0)];
    for end in ends {
        let mut driver = Driver::default();
        driver.play_effect(library, VOICE);
        play(&mut driver, &section, 3);
        end(&mut driver, library);
        assert_eq!(values(&play(&mut driver, &section, 3), SAMPLE), []);
    }
}
