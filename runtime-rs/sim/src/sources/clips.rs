use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use voxelmon_core::video::{ClipSource, Request};

pub struct Clips {
    folder: PathBuf,
    answer: Vec<u8>,
}

impl Clips {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, answer: Vec::new() }
    }

    fn serve(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::List => fs::read_dir(&self.folder)?
                .try_for_each(|entry| writeln!(self.answer, "{}", entry?.file_name().display())),
            Request::Read { file, offset, bytes } => {
                let mut file = File::open(self.folder.join(file))?;
                file.seek(SeekFrom::Start(offset.into()))?;
                file.take(bytes.into()).read_to_end(&mut self.answer).map(drop)
            }
        }
    }
}

impl ClipSource for Clips {
    fn ask(&mut self, request: Request) -> bool {
        self.answer.clear();
        // A failure shows as a short answer.
        let _ = self.serve(request);
        true
    }

    fn collect(&mut self) -> Option<&[u8]> {
        Some(&self.answer)
    }

    fn advice(&self) -> &str {
        "Make one with ./run clip"
    }
}
