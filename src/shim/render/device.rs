//! The headers for code with kernels.

use std::path::Path;

use askama::Template;

use super::{BANNER, text};
use crate::base::diag::Result;
use crate::model::rules::{Library, Provision, built_in_tree};

#[derive(Template)]
#[template(path = "shim/device_header.h")]
struct DeviceHeader<'a> {
    file: &'a str,
    body: Body<'a>,
}

enum Body<'a> {
    Once(&'a str),
    /// An `.inc` file, which has no include guard.
    Repeatable(&'a str),
    SameAs(&'a str),
}

/// Each header's path in the include directory, and its text.
pub fn render_device_headers(library: &Library) -> Result<Vec<(&Path, String)>> {
    let written = library.device.directory.as_deref().map_or(Ok(Vec::new()), built_in_tree)?;
    let written = written.into_iter().map(|(path, text)| {
        let is_repeatable = path.extension().is_some_and(|it| it == "inc");
        (path, if is_repeatable { Body::Repeatable(text) } else { Body::Once(text) })
    });
    let provided = library.headers.all().filter(|(_, header)| header.shim != Provision::Missing);
    let forwarding = provided.flat_map(|(file, header)| {
        header.other_names.iter().map(move |name| (Path::new(name.as_str()), Body::SameAs(file)))
    });
    let all = written.chain(forwarding);
    all.map(|(path, body)| {
        Ok((path, DeviceHeader { file: &path.to_string_lossy(), body }.render()?))
    })
    .collect()
}
