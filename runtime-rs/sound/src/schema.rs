//! Generated from schema/ by `./run schema`. Edit the TypeScript, which has the details.

pub const ALARM_RANK: u32 = 134;
pub const CHANNELS: u32 = 4;
pub const CODE_ADDRESS: u32 = 16384;
pub const CYCLES_PER_SECOND: u32 = 4194304;
pub const FADE_STEPS: u32 = 8;
pub const FIRST_BATTLE_RANK: u32 = 157;
pub const FIRST_CRY_RANK: u32 = 20;
pub const FULL_VOLUME: u32 = 10;
pub const LAST_BATTLE_RANK: u32 = 233;
pub const NOISE_CHANNEL: u32 = 3;
pub const PITCHES_PER_OCTAVE: u32 = 12;
pub const PLAIN_TEMPO: u32 = 256;
pub const SAMPLE_BIT_CYCLES: u32 = 180;
pub const TEMPO_SHIFT_BASE: u32 = 128;
pub const TICKS_PER_SECOND: u32 = 60;
pub const WAVE_BYTES: u32 = 16;
pub const WAVE_CHANNEL: u32 = 2;

pub const COMMAND_RAW_NOTE: u8 = 0x20;
pub const COMMAND_DRUM: u8 = 0xb0;
pub const COMMAND_REST: u8 = 0xc0;
pub const COMMAND_NOTE_TYPE: u8 = 0xd0;
pub const COMMAND_OCTAVE: u8 = 0xe0;
pub const COMMAND_SWEEP: u8 = 0x10;
pub const COMMAND_PERFECT_PITCH: u8 = 0xe8;
pub const COMMAND_VIBRATO: u8 = 0xea;
pub const COMMAND_SLIDE: u8 = 0xeb;
pub const COMMAND_DUTY: u8 = 0xec;
pub const COMMAND_TEMPO: u8 = 0xed;
pub const COMMAND_PANNING: u8 = 0xee;
pub const COMMAND_VOLUME: u8 = 0xf0;
pub const COMMAND_MELODIC: u8 = 0xf8;
pub const COMMAND_DUTY_PATTERN: u8 = 0xfc;
pub const COMMAND_CALL: u8 = 0xfd;
pub const COMMAND_LOOP: u8 = 0xfe;
pub const COMMAND_END: u8 = 0xff;

/// Starts the sound section.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SoundHeader {
    pub bank_count: u16,
    pub sound_count: u16,
    pub alarm_shifts_effects: u16,
    pub shares_driver: u16,
    pub sample_count: u32,
}

/// What the low-health alarm writes to the first channel.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct AlarmTone {
    pub duty_and_length: u8,
    pub envelope: u8,
    pub period_low: u8,
    pub period_high: u8,
}

/// Finds a bank's code and wave instruments in the section.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SoundBank {
    pub code_offset: u32,
    pub waves_offset: u32,
    pub code_bytes: u16,
    pub wave_count: u8,
    pub is_battle: u8,
}

/// Where each channel's track starts; rank or address 0 is none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SoundEntry {
    pub rank: u8,
    pub first_voice: u8,
    pub square1: u16,
    pub square2: u16,
    pub wave: u16,
    pub noise: u16,
}

/// Finds a sample in the section.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SampleEntry {
    pub offset: u32,
    pub bytes: u32,
}
