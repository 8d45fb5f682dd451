//! GET, with a timeout, bounded retries and a progress bar.
//!
//! Messages may name a whole URL: an [`Error`] hides its secrets.

use std::error::Error as _;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use reqwest::StatusCode;
use reqwest::blocking::Client;
use reqwest::header::{DATE, HeaderMap, RETRY_AFTER};
use url::Url;

use crate::base::diag::{Code, Result, bail, trace};
use crate::base::environment::variable;
use crate::base::limits::Limit;

const ATTEMPTS: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const BAR: &str = "{bar:24} {bytes:>11} of {total_bytes:<11} {wide_msg}";

pub struct Http {
    /// Made on first use, since loading the system's certificates takes a while.
    client: OnceLock<Result<Client, String>>,
    /// The longest silence, not the longest download.
    timeout: Duration,
    offline: bool,
    bars: MultiProgress,
}

enum Failure {
    Absent,
    /// With the time that the server asks to be left alone for.
    Passing(String, Duration),
    Lasting(String),
}

impl Http {
    pub fn new(offline: bool) -> Result<Self> {
        let timeout = match variable("HIPSHIM_TIMEOUT") {
            None => DEFAULT_TIMEOUT,
            Some(text) => match text.parse() {
                Ok(seconds @ 0.001..=86_400.0) => Duration::from_secs_f64(seconds),
                _ => bail!(
                    Environment,
                    "HIPSHIM_TIMEOUT is `{text}`",
                    help = "give a number of seconds, such as 60"
                ),
            },
        };
        Ok(Self { client: OnceLock::new(), timeout, offline, bars: MultiProgress::new() })
    }

    pub fn is_offline(&self) -> bool {
        self.offline
    }

    /// `None` if the server has no such file.
    pub fn read(&self, url: &Url, limit: Limit) -> Result<Option<Vec<u8>>> {
        self.get(url, limit, |body| {
            let mut bytes = Vec::new();
            body.read_to_end(&mut bytes).map(|_| bytes)
        })
    }

    /// `false` if the server has no such file.
    pub fn download(&self, url: &Url, file: &mut File, limit: Limit) -> Result<bool> {
        let saved = self.get(url, limit, |body| {
            file.set_len(0)?;
            file.rewind()?;
            io::copy(body, file)
        });
        Ok(saved?.is_some())
    }

    fn get<T>(
        &self,
        url: &Url,
        limit: Limit,
        mut save: impl FnMut(&mut dyn Read) -> io::Result<T>,
    ) -> Result<Option<T>> {
        if self.offline {
            bail!(Download, "{url} is out of reach with `--offline`");
        }
        let mut attempt = 1;
        loop {
            trace::info(format_args!("fetching {url}"));
            match self.attempt(url, limit, &mut save) {
                Ok(saved) => return Ok(Some(saved)),
                Err(Failure::Absent) => return Ok(None),
                Err(Failure::Lasting(cause)) => bail!(Download, "cannot download {url}: {cause}"),
                Err(Failure::Passing(cause, asked)) if asked > LONGEST_PAUSE => bail!(
                    Download,
                    "cannot download {url}: {cause}, and asks to try again in {} seconds",
                    asked.as_secs()
                ),
                Err(Failure::Passing(cause, _)) if attempt == ATTEMPTS => bail!(
                    Download,
                    "cannot download {url} in {ATTEMPTS} attempts: {cause}",
                    help = "check the network, the mirror and the proxy; HIPSHIM_TIMEOUT allows \
                     more time"
                ),
                Err(Failure::Passing(_, asked)) => {
                    std::thread::sleep(asked.max(FIRST_PAUSE * attempt.pow(2)));
                }
            }
            attempt += 1;
        }
    }

    fn attempt<T>(
        &self,
        url: &Url,
        limit: Limit,
        save: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Failure> {
        let response = self.client()?.get(url.clone()).send();
        let response = response
            .map_err(|error| Failure::Passing(causes(&error.without_url()), Duration::ZERO))?;
        let status = response.status();
        let answer = || format!("the server answered {status}");
        match status {
            StatusCode::OK => {}
            StatusCode::NOT_FOUND | StatusCode::GONE => return Err(Failure::Absent),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                let advice = "check the password or token in the URL";
                return Err(Failure::Lasting(format!("{}; {advice}", answer())));
            }
            _ if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                let asked = retry_after(response.headers()).unwrap_or_default();
                return Err(Failure::Passing(answer(), asked));
            }
            _ => return Err(Failure::Lasting(answer())),
        }
        let check = |size| limit.check(size).map_err(|it| Failure::Lasting(it.to_string()));
        check(response.content_length().unwrap_or_default())?;
        let bar = self.bar(url, response.content_length());
        let mut body = bar.wrap_read(response).take(limit.most + 1);
        let saved = save(&mut body).map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Failure::Lasting(format!("{error}; make room, or set HIPSHIM_CACHE"))
            }
            _ => {
                let cause = error.source().map_or_else(|| error.to_string(), causes);
                Failure::Passing(format!("the download was cut short: {cause}"), Duration::ZERO)
            }
        })?;
        check(limit.most + 1 - body.limit()).map(|()| saved)
    }

    /// It takes proxies from the environment, and certificates from the system.
    fn client(&self) -> Result<&Client, Failure> {
        let client = self.client.get_or_init(|| {
            // This fails if the program that uses this library has chosen a provider, which will do.
            #[allow(deprecated, reason = "ring lacks post-quantum ciphers, but is light to build")]
            let _ = rustls::crypto::ring::default_provider().install_default();
            let agent = concat!("hipshim/", env!("CARGO_PKG_VERSION"));
            // A Referer would hand the URL's token to whichever host a redirect names.
            let client = Client::builder().user_agent(agent).timeout(self.timeout).referer(false);
            client.build().map_err(|error| causes(&error))
        });
        client.as_ref().map_err(|cause| Failure::Lasting(cause.clone()))
    }

    /// Shows only on a terminal.
    fn bar(&self, url: &Url, length: Option<u64>) -> ProgressBar {
        let name = url.path().rsplit('/').next().unwrap_or_default().to_owned();
        let bar = self.bars.add(length.map_or_else(ProgressBar::no_length, ProgressBar::new));
        bar.with_style(ProgressStyle::with_template(BAR).expect("a valid template"))
            .with_message(name)
            .with_finish(ProgressFinish::AndClear)
    }
}

/// A date counts from the server's own clock, since this machine's may be wrong.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| headers.get(name)?.to_str().ok();
    let date = |name| httpdate::parse_http_date(text(name)?).ok();
    match text(RETRY_AFTER)?.parse() {
        Ok(seconds) => Some(Duration::from_secs(seconds)),
        Err(_) => {
            date(RETRY_AFTER)?.duration_since(date(DATE).unwrap_or_else(SystemTime::now)).ok()
        }
    }
}

fn causes(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |&error| error.source()).join(": ")
}

/// The error does not repeat `text`: in what is no URL, nothing tells which part is secret.
pub fn parse_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).map_err(Code::Usage.within("not a URL"))?;
    if !matches!(url.scheme(), "http" | "https") {
        bail!(Usage, "not an http or https URL");
    }
    Ok(url)
}

/// `path` below `base`, on the same host whatever `path` holds.
pub fn under(base: &Url, path: &str) -> Url {
    let mut url = base.clone();
    url.set_path(&format!("{}/{path}", base.path().trim_end_matches('/')));
    url
}
