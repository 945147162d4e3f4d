//! Follows a sender's stream, and asks for a key whenever the thread of it is lost.

use super::packet::PacketBuffer;
use super::picture::Picture;
use crate::schema::{MOST_UNSHOWN_PACKETS, WISH_MAGIC, Wish};

/// A sender that is there sends at least four packets in this time.
const PATIENCE_TICKS: u32 = 60;

/// Carries wishes to a sender, and its stream back. It may lose or damage any of it.
pub trait VideoTransport {
    /// Called on each tick while the plane is live or waiting. Returns what has come since the last
    /// call, which is at most `VIDEO_TICK_BYTES` on a console.
    fn exchange(&mut self, wish: &Wish) -> &[u8];

    /// The plane has closed.
    fn disconnect(&mut self);

    /// Tells the player how to start a sender, in a few lines of at most 36 letters.
    fn advice(&self) -> &str;
}

pub(super) struct Live {
    pub buffer: PacketBuffer,
    pub picture: Picture,
    /// Whether the picture is the one that the sender's next changes are for.
    in_step: bool,
    ticks_since_bytes: u32,
    ticks_since_packet: u32,
}

fn ask_for_key(wish: &mut Wish) {
    wish.ask = wish.ask.wrapping_add(1);
}

impl Live {
    pub fn new(wish: &mut Wish) -> Self {
        wish.magic = WISH_MAGIC;
        ask_for_key(wish);
        Self {
            buffer: PacketBuffer::new(),
            picture: Picture::new(),
            in_step: false,
            ticks_since_bytes: 0,
            ticks_since_packet: PATIENCE_TICKS,
        }
    }

    pub fn is_live(&self) -> bool {
        self.ticks_since_packet < PATIENCE_TICKS
    }

    pub fn tick(&mut self, transport: &mut dyn VideoTransport, wish: &mut Wish) {
        let bytes = transport.exchange(wish);
        self.buffer.add(bytes);
        self.ticks_since_bytes = if bytes.is_empty() { self.ticks_since_bytes + 1 } else { 0 };
        self.ticks_since_packet = self.ticks_since_packet.saturating_add(1);
        if self.ticks_since_bytes == PATIENCE_TICKS {
            // Part of a packet may be left from a sender that is gone.
            self.buffer.clear();
            (self.in_step, self.ticks_since_bytes) = (false, 0);
            ask_for_key(wish);
        }

        for _ in 0..MOST_UNSHOWN_PACKETS {
            let next = self.picture.sequence.wrapping_add(1);
            match self.buffer.take() {
                Ok(None) => break,
                Ok(Some(packet)) if packet.is_key() || self.in_step && packet.sequence == next => {
                    self.picture.paint(&packet);
                    (self.in_step, self.ticks_since_packet) = (true, 0);
                    wish.shown = packet.sequence;
                }
                // Once is enough. If that key is lost too, the sender falls silent.
                _ if core::mem::take(&mut self.in_step) => ask_for_key(wish),
                _ => {}
            }
        }
    }
}
