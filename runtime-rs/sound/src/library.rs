//! The pak's sound section, read in place. Whatever is out of range reads as silence.

use crate::schema::{
    AlarmTone, CODE_ADDRESS, COMMAND_END, PITCHES_PER_OCTAVE, SampleEntry, SoundBank, SoundEntry,
    SoundHeader, WAVE_BYTES,
};
use bytemuck::Pod;

const TUNING: usize = size_of::<SoundHeader>();
const ALARM_TONES: usize = TUNING + PITCHES_PER_OCTAVE as usize * size_of::<u16>();
const BANKS: usize = ALARM_TONES + 3 * size_of::<AlarmTone>();

/// Every song, effect and instrument of a cartridge.
#[derive(Clone, Copy)]
pub struct Library<'a>(pub &'a [u8]);

/// The tones of the low-health alarm, in the section's order.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    High,
    Low,
    Closing,
}

impl Library<'_> {
    /// Finds a sound in `bank`, or failing that in the first bank that has it.
    pub(crate) fn find(self, sound: u16, bank: u8) -> Option<(u8, SoundEntry)> {
        let header: SoundHeader = self.element(0, 0);
        let bank_count = u8::try_from(header.bank_count).ok()?;
        let entries = BANKS + usize::from(bank_count) * size_of::<SoundBank>();
        core::iter::once(bank)
            .chain(0..bank_count)
            .filter(|&bank| bank < bank_count && sound < header.sound_count)
            .map(|bank| {
                let row = usize::from(bank) * usize::from(header.sound_count);
                (bank, self.element::<SoundEntry>(entries, row + usize::from(sound)))
            })
            .find(|(_, entry)| entry.rank != 0)
    }

    /// Nothing unless the number is a sample's.
    pub(crate) fn sample(self, sound: u16) -> Option<SampleEntry> {
        let header: SoundHeader = self.element(0, 0);
        let index = sound.checked_sub(header.sound_count)?;
        let per_bank =
            size_of::<SoundBank>() + usize::from(header.sound_count) * size_of::<SoundEntry>();
        let entries = per_bank.saturating_mul(header.bank_count.into()).saturating_add(BANKS);
        (u32::from(index) < header.sample_count).then(|| self.element(entries, index.into()))
    }

    /// Nothing past the end of the sample, or of the section.
    pub(crate) fn sample_byte(self, sample: SampleEntry, index: u32) -> Option<u8> {
        let at = sample.offset.checked_add(index).filter(|_| index < sample.bytes)?;
        self.0.get(at as usize).copied()
    }

    pub(crate) fn is_battle_bank(self, bank: u8) -> bool {
        self.bank(bank).is_battle != 0
    }

    pub(crate) fn alarm_shifts_effects(self) -> bool {
        self.element::<SoundHeader>(0, 0).alarm_shifts_effects != 0
    }

    pub(crate) fn shares_driver(self) -> bool {
        self.element::<SoundHeader>(0, 0).shares_driver != 0
    }

    /// Whether the driver that plays a bank heeds the alarm, and shifts no music.
    pub(crate) fn has_battle_driver(self, bank: u8) -> bool {
        self.shares_driver() || self.is_battle_bank(bank)
    }

    /// A byte of a track. Outside the bank, every track ends.
    pub(crate) fn code(self, bank: u8, address: u16) -> u8 {
        let bank = self.bank(bank);
        match address.checked_sub(CODE_ADDRESS as u16) {
            Some(at) if at < bank.code_bytes => self.element(bank.code_offset as usize, at.into()),
            _ => COMMAND_END,
        }
    }

    pub(crate) fn wave(self, bank: u8, instrument: u8) -> [u8; WAVE_BYTES as usize] {
        let bank = self.bank(bank);
        if instrument >= bank.wave_count {
            return Default::default();
        }
        self.element(bank.waves_offset as usize, instrument.into())
    }

    /// The period register for a note; octave 7 is the lowest (`CalculateFrequency`).
    pub(crate) fn period(self, pitch: u8, octave: u8) -> u16 {
        let lowest: i16 = self.element(TUNING, pitch.into());
        ((lowest >> 7u8.wrapping_sub(octave).min(15)) as u16).wrapping_add(0x800)
    }

    pub(crate) fn alarm_tone(self, tone: Tone) -> AlarmTone {
        self.element(ALARM_TONES, tone as usize)
    }

    fn bank(self, bank: u8) -> SoundBank {
        self.element(BANKS, bank.into())
    }

    fn element<T: Pod>(self, array: usize, index: usize) -> T {
        let start = array.saturating_add(index * size_of::<T>());
        let bytes = self.0.get(start..).and_then(|rest| rest.get(..size_of::<T>()));
        bytes.map_or(T::zeroed(), bytemuck::pod_read_unaligned)
    }
}
