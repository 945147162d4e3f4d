//! The video plane's transport over TCP. The game listens only while its window is open, and shows a
//! code; a sender that knows the code is the only one who can feed it. See docs/internals/video.md.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod connection;
mod seal;

use alloc::{format, string::String, vec::Vec};
use connection::{Connection, Ending};
use core::net::SocketAddrV4;
use voxelmon_core::schema::{CODE_ALPHABET, CODE_LETTERS, LINK_PORT, Wish};
use voxelmon_core::video::VideoTransport;

/// After each wrong code nobody is answered for twice as long: from a second to about a minute.
const FIRST_PAUSE_TICKS: u32 = 60;
const MOST_DOUBLINGS: u32 = 6;
const RETRY_TICKS: u32 = 60;

type Code = [u8; CODE_LETTERS as usize];

/// One listening socket and at most one connection. No call may wait.
pub trait Network {
    /// Fills `into` from a generator that is fit for keys, and says whether it could.
    fn random(&mut self, into: &mut [u8]) -> bool;
    /// Starts to listen, and says where a sender can reach it.
    fn listen(&mut self) -> Option<SocketAddrV4>;
    fn stop_listening(&mut self);
    /// Takes a connection, and says whether one waited; or `None` if the listener has been lost.
    fn accept(&mut self) -> Option<bool>;
    /// How many bytes had come, or `None` once the connection has ended. `into` is not empty.
    fn receive(&mut self, into: &mut [u8]) -> Option<usize>;
    /// Says whether all of a few bytes were sent.
    fn send(&mut self, bytes: &[u8]) -> bool;
    fn disconnect(&mut self);
}

pub struct Link<N> {
    network: N,
    /// It lasts as long as the game runs, so that a sender finds its way back by itself.
    code: Option<Code>,
    is_listening: bool,
    connection: Option<Connection>,
    wrong_codes: u32,
    pause_ticks: u32,
    advice: String,
    stream: Vec<u8>,
}

impl<N: Network> Link<N> {
    pub fn new(network: N) -> Self {
        Self {
            network,
            code: None,
            is_listening: false,
            connection: None,
            wrong_codes: 0,
            pause_ticks: 0,
            advice: String::new(),
            stream: Vec::new(),
        }
    }

    fn make_code(&mut self) -> Option<Code> {
        let mut code = Code::default();
        let alphabet = CODE_ALPHABET.as_bytes();
        let letter = |byte: u8| alphabet[usize::from(byte) % alphabet.len()];
        self.network.random(&mut code).then(|| code.map(letter))
    }

    /// Returns what to tell the player, if it could.
    fn listen(&mut self) -> Option<String> {
        self.code = self.code.or_else(|| self.make_code());
        let groups: Vec<_> = self.code.as_ref()?.chunks(4).flat_map(str::from_utf8).collect();
        let address = self.network.listen()?;
        let place = match u32::from(address.port()) {
            LINK_PORT => format!("{}", address.ip()),
            _ => format!("{address}"),
        };
        let code = groups.join("-");
        Some(format!("On your computer:\n./run remote\n--vita {place}\n--code {code}"))
    }

    fn answer(&mut self) {
        if !self.is_listening {
            let advice = self.listen();
            self.is_listening = advice.is_some();
            self.advice =
                advice.unwrap_or_else(|| "There is no network.\nJoin one in Settings.".into());
            self.pause_ticks = if self.is_listening { 0 } else { RETRY_TICKS };
            return;
        }
        match (self.network.accept(), self.code) {
            (Some(true), Some(code)) => {
                self.connection = Connection::greet(&mut self.network, code);
                if self.connection.is_none() {
                    self.network.disconnect();
                }
            }
            (None, _) => {
                self.disconnect();
                self.pause_ticks = RETRY_TICKS;
            }
            _ => {}
        }
    }
}

impl<N: Network> VideoTransport for Link<N> {
    fn exchange(&mut self, wish: &Wish) -> &[u8] {
        self.stream.clear();
        match &mut self.connection {
            Some(connection) => match connection.tick(&mut self.network, wish, &mut self.stream) {
                Ok(()) if connection.is_paired() => self.wrong_codes = 0,
                Ok(()) => {}
                Err(ending) => {
                    self.network.disconnect();
                    self.connection = None;
                    if ending == Ending::WrongCode {
                        self.pause_ticks = FIRST_PAUSE_TICKS << self.wrong_codes;
                        self.wrong_codes = MOST_DOUBLINGS.min(self.wrong_codes + 1);
                    }
                }
            },
            None if self.pause_ticks > 0 => self.pause_ticks -= 1,
            None => self.answer(),
        }
        &self.stream
    }

    fn disconnect(&mut self) {
        if self.connection.take().is_some() {
            self.network.disconnect();
        }
        if core::mem::take(&mut self.is_listening) {
            self.network.stop_listening();
        }
    }

    fn advice(&self) -> &str {
        &self.advice
    }
}
