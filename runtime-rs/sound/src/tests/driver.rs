use super::*;
use crate::registers::{ENVELOPE, MASTER_VOLUME, PERIOD_LOW, of_channel};

const FIRST_ENVELOPE: u8 = of_channel(0, ENVELOPE);

/// Each write to one register, as its tick and value.
fn history(ticks: &[Vec<Write>], register: u8) -> Vec<(usize, u8)> {
    let writes =
        ticks.iter().enumerate().flat_map(|(tick, all)| all.iter().map(move |w| (tick, w)));
    writes.filter(|(_, write)| write.register == register).map(|(at, w)| (at, w.value)).collect()
}

fn singing(section: &[u8]) -> Driver {
    let mut driver = Driver::default();
    driver.tick(Library(section));
    driver.change_song(Library(section), Some(SONG), 0);
    driver
}

#[test]
fn an_effect_borrows_a_channel_and_the_song_keeps_its_place() {
    let section = section();
    let mut driver = singing(&section);
    driver.play_effect(Library(&section), BLIP);
    let ticks = play(&mut driver, &section, 31);
    assert_eq!(history(&ticks, FIRST_ENVELOPE), [(0, 0xf1), (20, 0xc2), (30, 0xc2)]);
}

#[test]
fn a_lower_rank_takes_the_voice_whichever_comes_first() {
    let section = section();
    for order in [[BLIP, JINGLE], [JINGLE, BLIP]] {
        let mut driver = singing(&section);
        order.iter().for_each(|&sound| driver.play_effect(Library(&section), sound));
        assert_eq!(history(&play(&mut driver, &section, 1), FIRST_ENVELOPE), [(0, 0xe1)]);
    }
}

#[test]
fn a_cry_is_shifted_and_holds_every_channel_until_it_ends() {
    let section = section();
    let mut driver = singing(&section);
    driver.shift(0x20, 0xff);
    driver.play_effect(Library(&section), CRY);
    let ticks = play(&mut driver, &section, 21);
    assert_eq!(history(&ticks, of_channel(0, PERIOD_LOW))[..2], [(0, 0xf0), (0, 0x10)]);
    // Unshifted, the cry would be over by the drum at tick 10.
    assert_eq!(history(&ticks, of_channel(3, ENVELOPE)), [(20, 0xa1)]);
}

#[test]
fn a_fade_steps_down_to_silence_refuses_effects_and_starts_the_next_song() {
    let section = section();
    let mut driver = singing(&section);
    play(&mut driver, &section, 1);
    driver.change_song(Library(&section), Some(SONG), 2);
    driver.play_effect(Library(&section), BLIP);
    let ticks = play(&mut driver, &section, FADE_STEPS as usize * 3);
    let falling: Vec<_> = (0..7).map(|step| (step * 3 + 2, 0x66 - 0x11 * step as u8)).collect();
    assert_eq!(history(&ticks, MASTER_VOLUME)[..7], falling);
    assert_eq!(history(&ticks, MASTER_VOLUME).last(), Some(&(23, 0x77)));
    assert!(history(&ticks, FIRST_ENVELOPE).iter().all(|&(_, envelope)| envelope != 0xf1));
}

#[test]
fn the_alarm_alternates_its_tones_and_hands_the_channel_back() {
    let section = section();
    let mut driver = singing(&section);
    play(&mut driver, &section, 1);
    driver.set_alarm(true);
    let ticks = play(&mut driver, &section, 35);
    assert_eq!(history(&ticks, FIRST_ENVELOPE), [(0, 0xe1), (11, 0xd1), (31, 0xe1)]);
    driver.set_alarm(false);
    assert_eq!(history(&play(&mut driver, &section, 5), FIRST_ENVELOPE), [(0, 0), (4, 0xc2)]);
}
