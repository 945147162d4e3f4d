//! Starting songs and effects, and stopping them (`PlaySound`).

use super::{Driver, EFFECTS, NOISE, Pause, WAVE, is_cry};
use crate::library::Library;
use crate::registers::{self, ENVELOPE_SILENT, LOUDEST, ON, SWEEP_OFF, TIMED};
use crate::schema::{FIRST_CRY_RANK, PLAIN_TEMPO, SoundEntry};

/// Outside every bank, so a track that starts here ends at once.
const NO_TRACK: u16 = 0;

/// The voice and address of each of a sound's tracks.
fn tracks(entry: SoundEntry) -> impl DoubleEndedIterator<Item = (usize, u16)> {
    let first_voice = if entry.first_voice == 0 { 0 } else { EFFECTS };
    [entry.square1, entry.square2, entry.wave, entry.noise]
        .into_iter()
        .enumerate()
        .filter(|&(_, address)| address != NO_TRACK)
        .map(move |(channel, address)| (first_voice + channel, address))
}

impl Driver {
    /// Plays an effect or a cry over the music, unless that is fading or a lower rank is playing.
    /// A sample always plays, and refuses all else but another.
    pub fn play_effect(&mut self, library: Library, sound: u16) {
        if let Some(sample) = library.sample(sound) {
            self.start_sample(sample);
        } else if self.fade.is_none() && self.sample.is_none() {
            self.start_effect(library, sound);
        }
    }

    pub(super) fn start_effect(&mut self, library: Library, sound: u16) {
        let Some((bank, entry)) = library.find(sound, self.bank) else { return };
        // GLITCH: voices are freed one at a time, so even a refused effect can cut another short.
        for (voice, _) in tracks(entry).rev() {
            if !self.gives_way(voice, entry.rank) {
                return;
            }
            self.voices[voice].reset();
            if voice == EFFECTS {
                self.output.write(registers::SWEEP, SWEEP_OFF);
            }
        }
        self.start_tracks(bank, entry);
        if is_cry(entry.rank) {
            self.silence_music_for_cry(entry.rank);
        }
    }

    pub(super) fn start_song(&mut self, library: Library, song: u16) {
        let Some((bank, entry)) = library.find(song, self.bank) else {
            return self.stop_everything();
        };
        self.bank = bank;
        self.voices[..EFFECTS].iter_mut().for_each(|voice| voice.reset());
        self.reset_shared_settings();
        self.output.set_master_volume(0);
        self.output.write(registers::SWEEP, SWEEP_OFF);
        self.output.set_panning(0);
        self.output.restart_wave();
        self.output.set_master_volume(LOUDEST);
        self.start_tracks(bank, entry);
    }

    pub(super) fn free_effect_voices(&mut self) {
        self.voices[EFFECTS..].iter_mut().for_each(|voice| voice.rank = 0);
    }

    pub(super) fn stop_everything(&mut self) {
        self.output.write(registers::POWER, ON);
        self.output.write(registers::WAVE_POWER, ON);
        self.output.set_panning(0);
        self.output.write(registers::WAVE_LEVEL, 0);
        self.output.write(registers::SWEEP, SWEEP_OFF);
        for (place, value) in
            [(registers::ENVELOPE, ENVELOPE_SILENT), (registers::PERIOD_HIGH, TIMED)]
        {
            for channel in [0, 1, NOISE] {
                self.output.write_channel(channel, place, value);
            }
        }
        self.output.set_master_volume(LOUDEST);
        self.voices.iter_mut().for_each(|voice| voice.reset());
        self.reset_shared_settings();
        self.pause = Pause::Playing;
    }

    fn reset_shared_settings(&mut self) {
        self.music_tempo = PLAIN_TEMPO as u16;
        self.next_tempo = None;
        self.wave_instruments = [0; 2];
        self.panning = 0xff;
    }

    fn gives_way(&self, voice: usize, rank: u8) -> bool {
        let playing = self.voices[voice].rank;
        if playing == 0 {
            return true;
        }
        if voice == EFFECTS + NOISE {
            // A drum interrupts nothing, and any effect interrupts a drum (or the first cry).
            if u32::from(rank) < FIRST_CRY_RANK {
                return false;
            }
            if u32::from(playing) <= FIRST_CRY_RANK {
                return true;
            }
        }
        rank <= playing
    }

    fn start_tracks(&mut self, bank: u8, entry: SoundEntry) {
        for (index, address) in tracks(entry) {
            let voice = &mut self.voices[index];
            (voice.rank, voice.bank, voice.address) = (entry.rank, bank, address);
            voice.is_raw = index >= NOISE;
        }
    }

    /// A cry holds all four channels, and plays at full volume even while the music is ducked.
    fn silence_music_for_cry(&mut self, rank: u8) {
        self.voices[EFFECTS..].iter_mut().for_each(|voice| voice.rank = rank);
        self.voices[EFFECTS + WAVE].address = NO_TRACK;
        if self.volume_before_cry == 0 {
            self.volume_before_cry = self.output.master_volume();
            self.output.set_master_volume(LOUDEST);
        }
    }
}
