use super::Load;
use crate::{
    Firmware,
    file::{self, File, Folder, Name},
    io_job::{IoJob, Work},
};
use voxelmon_core::{
    schema::CLIP_FOLDER,
    video::{ClipSource, Request},
};

struct Fetch<F: Firmware> {
    /// A file's path, an offset and a length; or nothing, for the list.
    wanted: Option<(Name, u32, u32)>,
    open: Option<(Name, File<F>)>,
    load: Load,
}

impl<F: Firmware> Fetch<F> {
    fn list(&mut self) {
        self.open = None;
        let Load { room, filled } = &mut self.load;
        F::list(CLIP_FOLDER, &mut |name| {
            if let Some([start @ .., end]) = room.get_mut(*filled..=*filled + name.len()) {
                start.copy_from_slice(name);
                *end = b'\n';
                *filled += name.len() + 1;
            }
        });
    }

    fn read(&mut self, path: Name, offset: u32, bytes: usize) -> Option<()> {
        if self.open.as_ref().is_none_or(|(open, _)| *open != path) {
            self.open = File::open(Folder::Data, &path).ok().map(|file| (path, file));
        }
        self.open.as_mut()?.1.read_at(offset, self.load.room.get_mut(..bytes)?).ok()
    }
}

impl<F: Firmware> Work for Fetch<F> {
    fn run(&mut self) {
        self.load.filled = 0;
        let Some((path, offset, bytes)) = self.wanted else { return self.list() };
        if self.read(path, offset, bytes as usize).is_some() {
            self.load.filled = bytes as usize;
        }
    }
}

/// The clips' folder, beside the save.
pub struct Clips<F: Firmware>(IoJob<F, Fetch<F>>);

impl<F: Firmware> Clips<F> {
    pub fn new() -> Self {
        Self(IoJob::new(Fetch { wanted: None, open: None, load: Load::new() }))
    }
}

impl<F: Firmware> ClipSource for Clips<F> {
    fn ask(&mut self, request: Request) -> bool {
        let Some(fetch) = self.0.get() else { return false };
        fetch.wanted = match request {
            Request::List => None,
            Request::Read { file, offset, bytes } => {
                Some((file::name(format_args!("{CLIP_FOLDER}/{file}")), offset, bytes))
            }
        };
        self.0.send();
        true
    }

    fn collect(&mut self) -> Option<&[u8]> {
        self.0.get().map(|fetch| fetch.load.bytes())
    }
}
