//! A whole zstd file. ruzstd's own reader stops after one frame, and compares no checksum.

use std::io::{self, BufRead, BufReader, Read};

use ruzstd::decoding::{FrameDecoder, StreamingDecoder};

use crate::base::limits::ZSTD_WINDOW;

const FIRST_BYTE_OF_FRAME: u8 = 0x28;

pub struct Frames<R: Read>(Option<StreamingDecoder<BufReader<R>, FrameDecoder>>);

impl<R: Read> Frames<R> {
    pub fn new(reader: R) -> io::Result<Self> {
        Self::next_in(BufReader::new(reader))
    }

    fn next_in(mut reader: BufReader<R>) -> io::Result<Self> {
        if reader.fill_buf()?.first() != Some(&FIRST_BYTE_OF_FRAME) {
            return Ok(Self(None));
        }
        let frame = StreamingDecoder::new_with_max_window_size(reader, ZSTD_WINDOW);
        Ok(Self(Some(frame.map_err(io::Error::other)?)))
    }
}

impl<R: Read> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(frame) = &mut self.0 {
            let count = frame.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let stated = frame.decoder.get_checksum_from_data();
            if stated.is_some() && stated != frame.decoder.get_calculated_checksum() {
                return Err(io::Error::other("its zstd checksum is wrong"));
            }
            if let Some(finished) = self.0.take() {
                *self = Self::next_in(finished.into_inner())?;
            }
        }
        Ok(0)
    }
}
