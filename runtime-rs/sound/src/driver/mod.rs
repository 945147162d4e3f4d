//! The cartridge's sound driver, write for write. Comments name its routines without their
//! `Audio1_` prefix. Red has a copy in each bank, and only the battle bank's differs. Yellow's banks
//! share one.

mod alarm;
mod fade;
mod note;
mod output;
mod sample;
mod slide;
mod start;
mod track;
mod vibrato;
mod voice;

use crate::library::Library;
use crate::registers::{self, Write};
use crate::schema::{
    ALARM_RANK, CHANNELS, FIRST_BATTLE_RANK, FIRST_CRY_RANK, LAST_BATTLE_RANK, NOISE_CHANNEL,
    PLAIN_TEMPO, WAVE_CHANNEL,
};
use alarm::Alarm;
use fade::Fade;
use output::Output;
use sample::Sample;
use voice::Voice;

/// Voices below this play music. The rest play effects, each over the music voice this far below.
const EFFECTS: usize = CHANNELS as usize;
const VOICES: usize = 2 * EFFECTS;
const WAVE: usize = WAVE_CHANNEL as usize;
const NOISE: usize = NOISE_CHANNEL as usize;

#[derive(Clone, Copy, PartialEq)]
enum Pause {
    Playing,
    Asked,
    Silenced,
}

/// Plays sounds by number. Each tick, make any requests and then call [`Driver::tick`].
pub struct Driver {
    output: Output,
    voices: [Voice; VOICES],
    music_tempo: u16,
    /// What the music's tempo is to become.
    next_tempo: Option<u16>,
    /// The music's, then the effects'.
    wave_instruments: [u8; 2],
    /// The bank of the latest song, where effects are looked for first.
    bank: u8,
    /// Which sides the music wants each channel on.
    panning: u8,
    pitch_shift: u8,
    tempo_shift: u8,
    /// The master volume to go back to when a cry ends, or 0.
    volume_before_cry: u8,
    pause: Pause,
    ducked: bool,
    fade: Option<Fade>,
    alarm: Alarm,
    sample: Option<Sample>,
}

impl Default for Driver {
    fn default() -> Self {
        let mut driver = Self {
            output: Output::default(),
            voices: Default::default(),
            music_tempo: PLAIN_TEMPO as u16,
            next_tempo: None,
            wave_instruments: [0; 2],
            bank: 0,
            panning: 0xff,
            pitch_shift: 0,
            tempo_shift: 0,
            volume_before_cry: 0,
            pause: Pause::Playing,
            ducked: false,
            fade: None,
            alarm: Alarm::Off,
            sample: None,
        };
        driver.stop_everything();
        driver
    }
}

impl Driver {
    /// Shifts the pitch and tempo of cries, and of battle effects, from their next note on.
    pub fn shift(&mut self, pitch: u8, tempo: u8) {
        (self.pitch_shift, self.tempo_shift) = (pitch, tempo);
    }

    /// `SurfingMinigame_UpdateMusicTempo`. It waits until the voices that play pitches all start a
    /// note, so that they stay together.
    pub fn change_tempo(&mut self, tempo: u16) {
        self.next_tempo = Some(tempo);
    }

    /// Holds the music where it is, in silence, or lets it go on. Effects still play.
    pub fn pause_music(&mut self, paused: bool) {
        self.pause = if paused { Pause::Asked } else { Pause::Playing };
    }

    /// Plays one tick (`VBlank`), and returns every write made since the last one.
    pub fn tick(&mut self, library: Library) -> &[Write] {
        if !self.tick_sample(library) {
            self.tick_voices(library);
        }
        self.output.end_tick();
        self.latest_writes()
    }

    fn tick_voices(&mut self, library: Library) {
        self.tick_fade(library);
        if self.voices[..NOISE].iter().all(|voice| voice.ticks_left == 1) {
            self.music_tempo = self.next_tempo.take().unwrap_or(self.music_tempo);
        }
        if library.has_battle_driver(self.bank) {
            self.tick_alarm(library);
        }
        for voice in 0..VOICES {
            if self.voices[voice].rank == 0 {
                continue;
            }
            if voice >= EFFECTS || self.pause == Pause::Playing {
                self.tick_voice(library, voice);
            } else if self.pause == Pause::Asked {
                self.pause = Pause::Silenced;
                self.output.set_panning(0);
                self.output.restart_wave();
            }
        }
    }

    /// What the latest [`Driver::tick`] returned, until the next request.
    pub fn latest_writes(&self) -> &[Write] {
        self.output.ended_tick()
    }

    /// `ApplyMusicAffects`
    fn tick_voice(&mut self, library: Library, index: usize) {
        let is_borrowed = self.is_borrowed(index);
        let voice = &mut self.voices[index];
        if voice.ticks_left == 1 {
            return self.play_next_note(library, index);
        }
        voice.ticks_left = voice.ticks_left.wrapping_sub(1);
        if is_borrowed {
            return;
        }
        let channel = index % EFFECTS;
        if let Some(pattern) = &mut voice.duty_pattern {
            *pattern = pattern.rotate_left(2);
            // The length bits cannot be read back, so the cartridge rewrites them as ones.
            self.output.write_channel(channel, registers::LENGTH, *pattern | 0x3f);
        }
        if !voice.plays_pitches() {
            return;
        }
        if voice.slide.is_on {
            if let Some(period) = voice.slide.tick() {
                self.output.write_period(channel, period);
            }
        } else if let Some(low) = voice.vibrato.tick(voice.period_low) {
            self.output.write_channel(channel, registers::PERIOD_LOW, low);
        }
    }

    /// Whether an effect has this music voice's channel.
    fn is_borrowed(&self, voice: usize) -> bool {
        voice < EFFECTS && self.voices[voice + EFFECTS].rank != 0
    }

    /// `IsCry`
    fn is_crying(&self) -> bool {
        is_cry(self.voices[EFFECTS].rank)
    }

    /// Whether the pitch and tempo shifts apply now.
    fn is_shifted(&self, library: Library) -> bool {
        // GLITCH: `IsBattleSFX` ORs two ranks together, so a drum can shift an ordinary effect.
        let rank = self.voices[EFFECTS].rank | self.voices[EFFECTS + NOISE].rank;
        let last = LAST_BATTLE_RANK + u32::from(library.shares_driver());
        let is_battle_effect = (FIRST_BATTLE_RANK..=last).contains(&rank.into());
        let is_alarmed = self.alarm != Alarm::Off && library.alarm_shifts_effects();
        self.is_crying() || (is_battle_effect || is_alarmed) && library.is_battle_bank(self.bank)
    }
}

fn is_cry(rank: u8) -> bool {
    (FIRST_CRY_RANK..ALARM_RANK).contains(&rank.into())
}
