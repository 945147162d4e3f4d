//! The video plane's sources. The page fills one clone of each, and the core has another.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use voxelmon_core::schema::Wish;
use voxelmon_core::video::{ClipSource, Request, VideoTransport};

#[derive(Default)]
struct Queues {
    wish: Option<Wish>,
    packets: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Mailbox {
    post: Rc<RefCell<Queues>>,
    delivered: Vec<u8>,
}

impl Mailbox {
    pub fn wish(&self) -> Option<Wish> {
        self.post.borrow().wish
    }

    pub fn post(&self, packet: &[u8]) {
        self.post.borrow_mut().packets.extend_from_slice(packet);
    }
}

impl VideoTransport for Mailbox {
    fn exchange(&mut self, wish: &Wish) -> &[u8] {
        self.delivered =
            self.post.replace(Queues { wish: Some(*wish), packets: Vec::new() }).packets;
        &self.delivered
    }

    fn disconnect(&mut self) {
        self.post.take();
    }

    fn advice(&self) -> &str {
        "On a computer, press the button\nunder the game to share a screen"
    }
}

#[derive(Clone, Default)]
pub struct Clips {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    answer: Vec<u8>,
}

impl Clips {
    pub fn add(&self, name: String, clip: Vec<u8>) {
        self.files.borrow_mut().insert(name, clip);
    }
}

impl ClipSource for Clips {
    fn ask(&mut self, request: Request) -> bool {
        let files = self.files.borrow();
        self.answer = match request {
            Request::List => files.keys().flat_map(|name| name.bytes().chain([b'\n'])).collect(),
            Request::Read { file, offset, bytes } => {
                let rest = files.get(file).and_then(|clip| clip.get(offset as usize..));
                rest.and_then(|rest| rest.get(..bytes as usize)).unwrap_or_default().to_vec()
            }
        };
        true
    }

    fn collect(&mut self) -> Option<&[u8]> {
        Some(&self.answer)
    }

    fn advice(&self) -> &str {
        "Make one with ./run clip,\nand drop it on this page"
    }
}
