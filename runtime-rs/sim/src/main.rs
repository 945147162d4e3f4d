//! Reads a pak and a trace from standard input, and writes frame reports to standard output.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod wasi;

use std::io::{BufWriter, Read, Write};

const BAD_INPUT: i32 = 2;

/// Returns the exit code.
fn run(mut input: impl Read, output: impl Write, mut errors: impl Write) -> i32 {
    let mut bytes = Vec::new();
    let outcome = match input.read_to_end(&mut bytes) {
        Ok(_) => voxelmon_sim::replay(&bytes, &mut BufWriter::new(output)),
        Err(error) => Err(error.into()),
    };
    outcome.map_or_else(
        |error| {
            // With nowhere left to report to, the exit code has to do.
            let _ = writeln!(errors, "{error}");
            BAD_INPUT
        },
        |()| 0,
    )
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::io::{stderr, stdin, stdout};
    std::process::exit(run(stdin().lock(), stdout().lock(), stderr()));
}
