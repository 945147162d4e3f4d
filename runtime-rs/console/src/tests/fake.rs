//! A firmware with real threads and one card in memory, which can fill up, sleep or lose power.

use crate::{
    Firmware, Memory, Pad, Role,
    file::{Access, Error, Folder},
    video::RingTransport,
};
use std::{
    collections::BTreeMap,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
};
use voxelmon_core::{SoundFrame, video::VideoTransport};

const REFUSED: Error = Error::Firmware(-1);

#[derive(Default)]
pub struct Card {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The name of each open file. Sleep forgets them all.
    pub handles: Vec<Option<String>>,
    /// After this many changes, no other takes effect.
    pub changes_left: Option<usize>,
    pub is_full: bool,
    pub reads: usize,
}

static CARD: Mutex<Option<Card>> = Mutex::new(None);
static SIGNALS: (Mutex<u32>, Condvar) = (Mutex::new(0), Condvar::new());

pub fn with_card<T>(act: impl FnOnce(&mut Card) -> T) -> T {
    act(CARD.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_default())
}

/// Puts in a new card, which is the caller's alone while it holds the result.
pub fn insert(files: &[(&str, &[u8])]) -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let files = files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect();
    with_card(|card| *card = Card { files, ..Card::default() });
    turn
}

impl Card {
    fn change(&mut self) -> Result<(), Error> {
        let Some(left) = &mut self.changes_left else { return Ok(()) };
        *left = left.checked_sub(1).ok_or(REFUSED)?;
        Ok(())
    }

    fn contents(&mut self, file: i32) -> Result<&mut Vec<u8>, Error> {
        let name = self.handles.get(file as usize).and_then(Option::as_ref).ok_or(REFUSED)?;
        self.files.get_mut(name).ok_or(REFUSED)
    }
}

pub struct Fake;

impl Firmware for Fake {
    const COPY_AGAIN: &str = "";
    const GUEST_FILE: &str = "";
    const GUEST_STACK_BYTES: usize = 0;

    fn micros() -> u32 {
        0
    }

    fn delay(_: u32) {
        std::thread::yield_now();
    }

    fn start_thread(_: Role, body: fn() -> !) {
        std::thread::spawn(body);
    }

    fn signal() {
        *SIGNALS.0.lock().unwrap() += 1;
        SIGNALS.1.notify_one();
    }

    fn await_signal() {
        *SIGNALS.1.wait_while(SIGNALS.0.lock().unwrap(), |count| *count == 0).unwrap() -= 1;
    }

    fn open(_: Folder, name: &str, access: Access) -> Result<i32, Error> {
        with_card(|card| {
            if access != Access::Read {
                card.change()?;
                let bytes = card.files.entry(name.into()).or_default();
                bytes.truncate(if access == Access::Append { usize::MAX } else { 0 });
            }
            card.files.get(name).ok_or(Error::Missing)?;
            card.handles.push(Some(name.into()));
            Ok(card.handles.len() as i32 - 1)
        })
    }

    fn length(file: i32) -> Result<u32, Error> {
        with_card(|card| Ok(card.contents(file)?.len() as u32))
    }

    fn read(file: i32, offset: u32, into: &mut [u8]) -> Result<usize, Error> {
        with_card(|card| {
            card.reads += 1;
            let rest = card.contents(file)?.get(offset as usize..).unwrap_or_default();
            Ok(into.iter_mut().zip(rest).map(|(to, from)| *to = *from).count())
        })
    }

    fn write(file: i32, bytes: &[u8]) -> Result<usize, Error> {
        with_card(|card| {
            card.change()?;
            let count = if card.is_full { bytes.len() / 2 } else { bytes.len() };
            card.contents(file)?.extend(&bytes[..count]);
            Ok(count)
        })
    }

    fn close(_: i32) -> Result<(), Error> {
        Ok(())
    }

    fn rename(from: &str, to: &str) -> Result<(), Error> {
        with_card(|card| {
            card.files.get(from).ok_or(Error::Missing)?;
            (!card.files.contains_key(to)).then_some(()).ok_or(REFUSED)?;
            card.change()?;
            let bytes = card.files.remove(from).unwrap_or_default();
            card.files.insert(to.into(), bytes);
            Ok(())
        })
    }

    fn remove(name: &str) {
        with_card(|card| _ = card.change().map(|()| card.files.remove(name)));
    }

    fn list(_: &str, _: &mut dyn FnMut(&[u8])) {}

    fn transport() -> Box<dyn VideoTransport> {
        Box::new(RingTransport::<Self>::default())
    }

    fn pad() -> Pad {
        Pad::AT_REST
    }

    fn stay_awake() {}

    fn is_leaving() -> bool {
        false
    }

    fn memory() -> Memory {
        Memory::default()
    }

    fn open_speaker(_: usize, _: u32) -> bool {
        false
    }

    fn play(_: &[SoundFrame]) {}
}
