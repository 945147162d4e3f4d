//! For build scripts that take files from a crate which is never built.

use cargo_metadata::MetadataCommand;
use std::{env, path::PathBuf};

pub fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}

/// Where cargo unpacked a crate.
pub fn folder_of(name: &str) -> PathBuf {
    let metadata = MetadataCommand::new().other_options(["--locked".into()]).exec();
    let packages = metadata.expect("cargo lists the crates").packages;
    let package = packages.iter().find(|package| package.name == name).expect("a dependency");
    package.manifest_path.parent().expect("a manifest is in a folder").into()
}
