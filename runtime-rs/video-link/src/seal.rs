//! ChaCha20-Poly1305 under keys that HKDF-SHA256 draws from the code and both sides' salts.

use crate::Code;
use chacha20poly1305::{AeadInOut, ChaCha20Poly1305, KeyInit, Nonce};
use hkdf::Hkdf;
use sha2::Sha256;
use voxelmon_core::schema::{LINK_KEY_INFO, LINK_SALT_BYTES, LINK_TAG_BYTES};

pub type Salt = [u8; LINK_SALT_BYTES as usize];
pub type Tag = [u8; LINK_TAG_BYTES as usize];

/// One direction's key. A record's nonce is its number, so none can be replayed, dropped or moved.
pub struct Seal {
    cipher: ChaCha20Poly1305,
    records: u64,
}

impl Seal {
    /// The seal on what the sender says, and that on what the game says.
    pub fn pair(code: &Code, games: Salt, senders: Salt) -> [Self; 2] {
        let mut keys = [[0; 32]; 2];
        Hkdf::<Sha256>::new(Some([games, senders].as_flattened()), code)
            .expand(LINK_KEY_INFO.as_bytes(), keys.as_flattened_mut())
            .expect("two keys are far less than HKDF can give");
        keys.map(|key| Self { cipher: ChaCha20Poly1305::new(&key.into()), records: 0 })
    }

    fn next_nonce(&mut self) -> Nonce {
        let mut nonce = Nonce::default();
        nonce[..8].copy_from_slice(&self.records.to_le_bytes());
        self.records += 1;
        nonce
    }

    pub fn close(&mut self, text: &mut [u8]) -> Tag {
        let nonce = self.next_nonce();
        let tag = self.cipher.encrypt_inout_detached(&nonce, &[], text.into());
        tag.expect("a record is far shorter than the cipher's limit").into()
    }

    /// Deciphers `text`, if it is genuine, and says whether it was.
    pub fn open(&mut self, text: &mut [u8], tag: Tag) -> bool {
        let nonce = self.next_nonce();
        self.cipher.decrypt_inout_detached(&nonce, &[], text.into(), &tag.into()).is_ok()
    }
}
