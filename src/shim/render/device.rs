//! The headers for code with kernels.

use std::path::Path;

use askama::Template;

use super::{BANNER, text};
use crate::base::diag::Result;
use crate::model::rules::{DeviceHeaders, built_in_tree};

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
pub fn render_device_headers(headers: &DeviceHeaders) -> Result<Vec<(&Path, String)>> {
    let written = headers.directory.as_deref().map_or(Ok(Vec::new()), built_in_tree)?;
    let written = written.into_iter().map(|(path, text)| {
        let is_repeatable = path.extension().is_some_and(|it| it == "inc");
        (path, if is_repeatable { Body::Repeatable(text) } else { Body::Once(text) })
    });
    let forwarding = headers.other_names.iter().flat_map(|(header, names)| {
        names.iter().map(move |name| (Path::new(name.as_str()), Body::SameAs(header)))
    });
    let all = written.chain(forwarding);
    all.map(|(path, body)| {
        Ok((path, DeviceHeader { file: &path.to_string_lossy(), body }.render()?))
    })
    .collect()
}
