use super::fake::{Fake, insert, with_card};
use crate::stream::Stream;
use voxelmon_core::{
    Error,
    pak::Source,
    schema::{
        MapHeader, PAK_MAGIC, PAK_VERSION, PakHeader, RegionHeader, SectionEntry, SectionKind,
    },
};

const ROOMS: u16 = 9;
const BANK_BYTES: usize = 259;
/// Raw deflate for a byte, and then a run of 258 more of it.
fn packed_run(byte: u8) -> Vec<u8> {
    vec![0, 1, 0, 0xfe, 0xff, byte, 0x1b, 0x05, 0x00]
}

/// A packed bank for each room, whose bytes are its id, and one map whose region needs the last.
fn pak() -> (Vec<u8>, Vec<SectionEntry>, u32) {
    let map = bytemuck::bytes_of(&MapHeader::default()).to_vec();
    let header = RegionHeader { bank_count: 1, ..RegionHeader::default() };
    let mut region = bytemuck::bytes_of(&header).to_vec();
    region.resize(region.len().next_multiple_of(16), 0);
    region.extend([ROOMS as u8 - 1, 0].into_iter().chain([0; 14]));
    let banks = (0..ROOMS).map(|id| (SectionKind::Bank, id, packed_run(id as u8), BANK_BYTES));
    let whole = |kind, bytes: Vec<u8>| (kind, 0, bytes.clone(), bytes.len());
    let sections = [whole(SectionKind::Map, map), whole(SectionKind::Region, region)];
    let sections: Vec<_> = banks.chain(sections).collect();

    let start = size_of::<PakHeader>() + sections.len() * size_of::<SectionEntry>();
    let (mut body, mut entries) = (Vec::new(), Vec::new());
    for (kind, id, stored, bytes) in sections {
        let [offset, stored_bytes, bytes] =
            [start + body.len(), stored.len(), bytes].map(|n| n as u32);
        let (kind, crc) = (kind as u16, crc32fast::hash(&stored));
        entries.push(SectionEntry { kind, id, offset, stored_bytes, bytes, crc });
        body.extend(stored);
    }
    let directory: &[u8] = bytemuck::cast_slice(&entries);
    let header = PakHeader {
        magic: PAK_MAGIC,
        version: PAK_VERSION,
        file_bytes: (start + body.len()) as u32,
        section_count: entries.len() as u32,
        directory_crc: crc32fast::hash(directory),
    };
    ([bytemuck::bytes_of(&header), directory, &body].concat(), entries, header.directory_crc)
}

fn open(crc: u32) -> Stream<Fake> {
    Stream::open(crc).ok().expect("the pak is sound")
}

#[test]
fn rooms_take_turns_in_the_same_few_slots() {
    let (bytes, entries, crc) = pak();
    let _turn = insert(&[("game.vxpak", &bytes)]);
    let mut stream = open(crc);
    let mut addresses = std::collections::BTreeSet::new();
    for entry in entries[..ROOMS.into()].iter().cycle().take(30) {
        let section = stream.section(entry).unwrap();
        assert_eq!(section.bytes(), [entry.id as u8; BANK_BYTES]);
        addresses.insert(section.bytes().as_ptr());
        stream.release(section);
    }
    assert_eq!(addresses.len(), 5);
}

#[test]
fn a_scene_that_needs_more_slots_than_there_are_gains_them() {
    let (bytes, entries, crc) = pak();
    let _turn = insert(&[("game.vxpak", &bytes)]);
    let mut stream = open(crc);
    for entry in &entries[..ROOMS.into()] {
        assert_eq!(stream.section(entry).unwrap().bytes(), [entry.id as u8; BANK_BYTES]);
    }
}

#[test]
fn an_expected_map_and_what_it_needs_are_read_before_they_are_asked_for() {
    let (bytes, entries, crc) = pak();
    let _turn = insert(&[("game.vxpak", &bytes)]);
    let mut stream = open(crc);
    stream.expect(0);
    for _tick in 0..5 {
        stream.read_ahead();
        // This waits for the reader.
        stream.length();
    }
    let reads = with_card(|card| card.reads);
    assert!(entries[usize::from(ROOMS) - 1..].iter().all(|entry| stream.section(entry).is_ok()));
    assert_eq!(with_card(|card| card.reads), reads);
}

#[test]
fn damage_found_while_reading_ahead_is_reported_when_the_section_is_needed() {
    let (mut bytes, entries, crc) = pak();
    *bytes.last_mut().unwrap() ^= 1;
    let _turn = insert(&[("game.vxpak", &bytes)]);
    let mut stream = open(crc);
    stream.read_ahead();
    let damage = Error::Section { kind: SectionKind::Region, id: 0, problem: "fails its checksum" };
    assert_eq!(stream.section(entries.last().unwrap()).err(), Some(damage));
}
