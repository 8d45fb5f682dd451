//! How long `verify` takes for one library on one release.

use crate::support::{hipshim, newest_rocm, shim};
use crate::timing::medians_of;
use std::path::Path;

pub fn report() {
    println!("| library | median |\n|---|--:|");
    for library in ["cusparse", "cublas", "cusolver", "cudart"] {
        let verify = |_: &Path| {
            let mut command = hipshim();
            command.args(["verify", "--library", library, "--rocm"]).arg(&newest_rocm().prefix);
            command.arg("--out").arg(shim().parent().unwrap());
            command
        };
        let [time] = medians_of(3, [&verify]);
        println!("| {library} | {:.1} s |", time / 1e3);
    }
}
