//! The master volume: fading from one song to the next, and ducking under a cry.

use super::{Driver, EFFECTS, VOICES};
use crate::library::Library;
use crate::registers::LOUDEST;

/// One notch on each side.
const NOTCH: u8 = 0x11;
const DUCKED: u8 = 0x33;

#[derive(Clone, Copy)]
pub struct Fade {
    /// `None` fades to silence.
    next_song: Option<u16>,
    /// Ticks skipped between notches.
    interval: u8,
    interval_left: u8,
}

impl Driver {
    /// Ends all effects and changes the song, or with `None` stops it. With a `fade_interval`, the
    /// volume first drops a notch after each wait of so many ticks (`PlayMusic`, `StopMusic`).
    pub fn change_song(&mut self, library: Library, song: Option<u16>, fade_interval: u8) {
        self.end_sample();
        self.fade = (fade_interval > 0).then_some(Fade {
            next_song: song,
            interval: fade_interval,
            interval_left: fade_interval,
        });
        self.free_effect_voices();
        match (self.fade, song) {
            (Some(_), _) => {}
            (None, Some(song)) => self.start_song(library, song),
            (None, None) => self.stop_everything(),
        }
    }

    /// Brings a fade and all effects to their ends now.
    pub fn catch_up(&mut self, library: Library) {
        self.end_sample();
        if let Some(Fade { next_song, .. }) = self.fade {
            self.end_fade(library, next_song);
        }
        for voice in EFFECTS..VOICES {
            if self.voices[voice].rank != 0 {
                self.end_track(voice);
            }
        }
    }

    /// Holds the music at half volume, as the Pokédex does so that a cry stands out, or lets go.
    pub fn duck_music(&mut self, ducked: bool) {
        self.ducked = ducked;
        if ducked {
            self.output.set_master_volume(DUCKED);
        }
    }

    /// `FadeOutAudio`
    pub(super) fn tick_fade(&mut self, library: Library) {
        let Some(fade) = &mut self.fade else {
            if !self.ducked {
                self.output.set_master_volume(LOUDEST);
            }
            return;
        };
        if fade.interval_left > 0 {
            fade.interval_left -= 1;
            return;
        }
        fade.interval_left = fade.interval;
        let next_song = fade.next_song;
        match self.output.master_volume() {
            0 => self.end_fade(library, next_song),
            volume => self.output.set_master_volume(volume.saturating_sub(NOTCH)),
        }
    }

    fn end_fade(&mut self, library: Library, next_song: Option<u16>) {
        self.stop_everything();
        self.change_song(library, next_song, 0);
    }
}
