//! One connection: a hello each way, and then sealed records. The sender's first proves the code.

use crate::seal::{Salt, Seal, Tag};
use crate::{Code, Network};
use alloc::vec::Vec;
use bytemuck::bytes_of;
use voxelmon_core::schema::{
    LINK_MAGIC, LINK_REFUSAL, LinkHello, MOST_RECORD_BYTES, VIDEO_TICK_BYTES, VIDEO_VERSION, Wish,
};

const HELLO: LinkHello = LinkHello { magic: LINK_MAGIC, version: VIDEO_VERSION };
/// A caller who sends no genuine record for this long makes way for another.
const PATIENCE_TICKS: u32 = 180;

#[derive(PartialEq)]
pub enum Ending {
    Lost,
    WrongCode,
}

pub struct Connection {
    code: Code,
    salt: Salt,
    /// Once the sender has said hello.
    seals: Option<[Seal; 2]>,
    is_paired: bool,
    inbox: Vec<u8>,
    wished: Option<Wish>,
    quiet_ticks: u32,
}

fn or_lost(holds: bool) -> Result<(), Ending> {
    if holds { Ok(()) } else { Err(Ending::Lost) }
}

impl Connection {
    pub fn greet(network: &mut impl Network, code: Code) -> Option<Self> {
        let mut salt = Salt::default();
        let greeted =
            network.random(&mut salt) && network.send(&[bytes_of(&HELLO), &salt].concat());
        let (seals, inbox, wished) = Default::default();
        greeted.then_some(Self {
            code,
            salt,
            seals,
            is_paired: false,
            inbox,
            wished,
            quiet_ticks: 0,
        })
    }

    pub fn is_paired(&self) -> bool {
        self.is_paired
    }

    /// Adds what has come, deciphered, to `stream`, and passes on the wish if it is new.
    pub fn tick(
        &mut self,
        network: &mut impl Network,
        wish: &Wish,
        stream: &mut Vec<u8>,
    ) -> Result<(), Ending> {
        self.quiet_ticks += 1;
        or_lost(self.quiet_ticks < PATIENCE_TICKS)?;
        let held = self.inbox.len();
        self.inbox.resize(held + VIDEO_TICK_BYTES as usize, 0);
        let received = network.receive(&mut self.inbox[held..]).ok_or(Ending::Lost)?;
        self.inbox.truncate(held + received);

        self.read_hello()?;
        self.read_records(stream).inspect_err(|ending| {
            if *ending == Ending::WrongCode {
                network.send(&(LINK_REFUSAL as u16).to_le_bytes());
            }
        })?;
        if let Some([_, seal]) = &mut self.seals
            && self.is_paired
            && self.wished.replace(*wish) != Some(*wish)
        {
            let mut text: [u8; size_of::<Wish>()] = bytemuck::cast(*wish);
            let tag = seal.close(&mut text);
            or_lost(network.send(&[&(text.len() as u16).to_le_bytes()[..], &text, &tag].concat()))?;
        }
        Ok(())
    }

    fn read_hello(&mut self) -> Result<(), Ending> {
        if self.seals.is_none()
            && let Some((hello, rest)) = self.inbox.split_at_checked(size_of::<LinkHello>())
            && let Some(&salt) = rest.first_chunk()
        {
            or_lost(hello == bytes_of(&HELLO))?;
            self.seals = Some(Seal::pair(&self.code, self.salt, salt));
            self.inbox.drain(..size_of::<LinkHello>() + size_of::<Salt>());
        }
        Ok(())
    }

    fn read_records(&mut self, stream: &mut Vec<u8>) -> Result<(), Ending> {
        let Some([seal, _]) = &mut self.seals else { return Ok(()) };
        let mut used = 0;
        while let [low, high, rest @ ..] = &mut self.inbox[used..] {
            let length = usize::from(u16::from_le_bytes([*low, *high]));
            or_lost(length <= MOST_RECORD_BYTES as usize)?;
            let Some((text, after)) = rest.split_at_mut_checked(length) else { break };
            let Some(&tag) = after.first_chunk() else { break };
            if !seal.open(text, tag) {
                return Err(if self.is_paired { Ending::Lost } else { Ending::WrongCode });
            }
            stream.extend_from_slice(text);
            used += size_of::<u16>() + length + size_of::<Tag>();
            (self.is_paired, self.quiet_ticks) = (true, 0);
        }
        self.inbox.drain(..used);
        Ok(())
    }
}
