//! The video plane's sources, which the native sim takes from its arguments:
//! `--remote FOLDER`, `--listen` and `--clips FOLDER`. Under WASI it has none.

mod clips;
mod loopback;
mod ring;

use voxelmon_core::video::Video;
use voxelmon_video_link::Link;

pub fn attach(video: &mut Video) -> Result<(), String> {
    let mut arguments = std::env::args_os().skip(1);
    while let Some(flag) = arguments.next() {
        let mut folder = || arguments.next().ok_or(format!("{} needs a folder.", flag.display()));
        match flag.to_str() {
            Some("--remote") => {
                video.connect(Box::new(ring::RingTransport::new(folder()?.as_ref())))
            }
            Some("--listen") => video.connect(Box::new(Link::new(loopback::Loopback::default()))),
            Some("--clips") => video.set_clip_source(Box::new(clips::Clips::new(folder()?.into()))),
            _ => return Err(format!("The sim has no flag {}.", flag.display())),
        }
    }
    Ok(())
}
