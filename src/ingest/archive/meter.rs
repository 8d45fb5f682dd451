//! Counts the bytes that go into a decompressor and come out of it, and stops reading at a limit.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use crate::base::limits::{EXPANSION_RATIO, FREE_EXPANSION, Limit};

/// One archive's or index's count. Its readers share it with whoever parses what they give.
pub struct Meter {
    packed: Cell<u64>,
    expanded: Cell<u64>,
    whole: Limit,
    part: Cell<Option<Part>>,
}

/// What a parser is reading into memory just now.
#[derive(Clone, Copy)]
struct Part {
    limit: Limit,
    start: u64,
    position: fn(&Meter) -> u64,
}

pub struct Metered<'a, R> {
    reader: R,
    meter: &'a Meter,
    count: &'a Cell<u64>,
}

impl Meter {
    pub fn new(whole: Limit) -> Self {
        Self { packed: Cell::new(0), expanded: Cell::new(0), whole, part: Cell::new(None) }
    }

    pub fn packed<R>(&self, reader: R) -> Metered<'_, R> {
        Metered { reader, meter: self, count: &self.packed }
    }

    pub fn expanded<R>(&self, reader: R) -> Metered<'_, R> {
        Metered { reader, meter: self, count: &self.expanded }
    }

    /// Runs `parse`, which keeps in memory what it reads, and so may read only up to `limit`.
    pub fn part<T>(&self, limit: Limit, parse: impl FnOnce() -> T) -> T {
        self.limited(limit, |meter| meter.expanded.get(), parse)
    }

    /// As [`Self::part`], for what is not compressed.
    pub fn packed_part<T>(&self, limit: Limit, parse: impl FnOnce() -> T) -> T {
        self.limited(limit, |meter| meter.packed.get(), parse)
    }

    fn limited<T>(&self, limit: Limit, position: fn(&Self) -> u64, parse: impl FnOnce() -> T) -> T {
        let outer = self.part.replace(Some(Part { limit, start: position(self), position }));
        let parsed = parse();
        self.part.set(outer);
        parsed
    }

    fn check(&self) -> io::Result<()> {
        let (packed, expanded) = (self.packed.get(), self.expanded.get());
        self.whole.check(expanded)?;
        // By the bytes read so far, not by the whole size: that refuses a large bomb as soon as a small one.
        EXPANSION_RATIO.check(expanded.saturating_sub(FREE_EXPANSION) / packed.max(1))?;
        self.part.get().map_or(Ok(()), |part| part.limit.check((part.position)(self) - part.start))
    }
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.count.set(self.count.get() + count as u64);
        self.meter.check().map(|()| count)
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.reader.stream_position()
    }
}
