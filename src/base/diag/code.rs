//! What kind of fault a diagnostic is about.

macro_rules! codes {
    ($($code:ident = $name:literal,)*) => {
        /// Programs rely on the names, so none may change. `docs/usage.md` says what each means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = $name] $code,)*
        }

        impl Code {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$code,)*];

            /// As it is printed.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => $name,)*
                }
            }
        }
    };
}

codes! {
    Usage = "usage",
    Environment = "environment",
    Io = "io",
    WouldOverwrite = "would-overwrite",
    InvalidYaml = "invalid-yaml",
    UnknownKey = "unknown-key",
    RepeatedKey = "repeated-key",
    InvalidConfig = "invalid-config",
    InvalidRule = "invalid-rule",
    ContradictoryKeys = "contradictory-keys",
    UnknownLibrary = "unknown-library",
    UnknownRelease = "unknown-release",
    UnknownName = "unknown-name",
    InvalidSelection = "invalid-selection",
    NoSources = "no-sources",
    UnreadableSource = "unreadable-source",
    MissingHeaders = "missing-headers",
    DamagedHeaders = "damaged-headers",
    OutdatedHeader = "outdated-header",
    MissingLibrary = "missing-library",
    NoLibclang = "no-libclang",
    DamagedArchive = "damaged-archive",
    DamagedFile = "damaged-file",
    Download = "download",
    WrongChecksum = "wrong-checksum",
    NoPackage = "no-package",
    NothingLocked = "nothing-locked",
    MisnamedRelease = "misnamed-release",
    ExposedSecret = "exposed-secret",
    Compiler = "compiler",
    UnsupportedOption = "unsupported-option",
    Internal = "internal",
    Other = "other",
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_code_and_no_other() {
        let manual = include_str!("../../../docs/usage.md");
        let (_, table) = manual.split_once("| code | meaning |\n|---|---|\n").unwrap();
        let rows = table.lines().take_while(|line| line.starts_with('|'));
        let listed: Vec<_> = rows.filter_map(|row| row.split('`').nth(1)).collect();
        assert_eq!(listed, Code::ALL.iter().map(|code| code.name()).collect::<Vec<_>>());
    }
}
