//! A user's project, in a scratch directory.

use super::{Outcome, copy_tree, hipshim, read, run, scratch, write};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Project(TempDir);

impl Project {
    pub fn empty() -> Self {
        Self(scratch())
    }

    pub fn configured(yaml: &str) -> Self {
        Self::empty().with("hipshim.yaml", yaml)
    }

    pub fn with(self, file: &str, contents: impl AsRef<[u8]>) -> Self {
        write(self.path(file), contents);
        self
    }

    pub fn with_copy(self, directory: &str, original: &Path) -> Self {
        copy_tree(original, &self.path(directory));
        self
    }

    #[track_caller]
    pub fn generated(self) -> Self {
        self.hipshim(&["generate"]).succeeds_silently();
        self
    }

    pub fn hipshim(&self, args: &[&str]) -> Outcome {
        run(hipshim().current_dir(self.root()).args(args))
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        read(self.path(file))
    }
}
