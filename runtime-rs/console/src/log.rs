//! A file of each tick's figures, written a few seconds at a time as an I/O job.

use crate::{
    Firmware,
    file::{self, Access},
    io_job::{IoJob, Work},
};
use alloc::vec::Vec;
use core::marker::PhantomData;
use voxelmon_core::schema::TickFigures;

const BATCH_TICKS: usize = 256;

struct Batch<F> {
    name: &'static str,
    ticks: Vec<TickFigures>,
    /// The first batch replaces the last log.
    access: Access,
    outcome: Result<(), file::Error>,
    firmware: PhantomData<fn() -> F>,
}

impl<F: Firmware> Work for Batch<F> {
    fn run(&mut self) {
        let bytes = bytemuck::cast_slice(&self.ticks);
        self.outcome =
            self.outcome.and_then(|()| file::write_in_place::<F>(self.name, self.access, bytes));
        self.access = Access::Append;
        self.ticks.clear();
    }
}

pub struct Log<F: Firmware> {
    latest: Vec<TickFigures>,
    writer: IoJob<F, Batch<F>>,
}

impl<F: Firmware> Log<F> {
    pub fn new(name: &'static str) -> Self {
        let [latest, ticks] = [(); 2].map(|()| Vec::with_capacity(BATCH_TICKS));
        let (access, firmware) = (Access::WriteAnew, PhantomData);
        Self {
            latest,
            writer: IoJob::new(Batch { name, ticks, access, outcome: Ok(()), firmware }),
        }
    }

    pub fn add(&mut self, tick: TickFigures) {
        self.latest.push(tick);
        if self.latest.len() == BATCH_TICKS {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if !self.latest.is_empty() {
            core::mem::swap(&mut self.writer.wait().ticks, &mut self.latest);
            self.writer.send();
        }
    }

    /// Waits until all is written. After a failure, nothing more was. The next tick starts anew.
    pub fn close(&mut self) -> Result<(), file::Error> {
        self.flush();
        let batch = self.writer.wait();
        batch.access = Access::WriteAnew;
        core::mem::replace(&mut batch.outcome, Ok(()))
    }
}
