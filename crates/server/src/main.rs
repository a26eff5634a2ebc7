//! The live server's command line, its start and its shutdown.

mod copies;
mod host;
mod http;
mod hub;
mod limits;
mod metrics;
mod socket;
mod store;

use std::cell::Cell;
use std::error::Error;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Handle};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use copies::Copies;
use hub::Hub;
use limits::Limits;
use metrics::METRICS;
use store::Store;

// The system's allocator takes a sixth of a move's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const HELP: &str = "\
Referees live games of Gomoku, and serves the web app.

Usage: wuziqi-server [OPTIONS]

  --listen ADDRESS       Where to serve. Port 0 takes any port. [127.0.0.1:5516]
  --database URL         sqlite:FILE or postgres://USER@HOST/NAME. [$WUZIQI_DATABASE, or sqlite:games.db]
  --web FOLDER           Serves this folder at /.
  --metrics ADDRESS      Serves Prometheus metrics at /metrics on this address.
  --trust-proxy          Takes a client's address from the end of X-Forwarded-For.
  --claim-after SECONDS  The absence after which a timed game can be claimed. [30]
  --keep-days DAYS       Deletes a room that has not changed for this long. [90]
  --no-limits            Lifts the limits on rates and on each address, for benchmarks.
  -h, --help             Prints this.
  -V, --version          Prints the version.

Logs go to stderr, at the level that RUST_LOG names. SIGTERM or Ctrl-C stops it cleanly.
";

struct Options {
    listen: SocketAddr,
    database: String,
    web: Option<PathBuf>,
    metrics: Option<SocketAddr>,
    trusts_proxy: bool,
    claim_after: Duration,
    keep: Duration,
    is_limited: bool,
}

impl Options {
    fn read(mut args: pico_args::Arguments) -> Result<Self, Box<dyn Error>> {
        let mut span = |name, default, unit: f64| -> Result<Duration, Box<dyn Error>> {
            let count: f64 = args.opt_value_from_str(name)?.unwrap_or(default);
            Ok(Duration::try_from_secs_f64(count * unit).map_err(|_| format!("{name} cannot be {count}"))?)
        };
        let options = Self {
            claim_after: span("--claim-after", 30.0, 1.0)?,
            keep: span("--keep-days", 90.0, 86_400.0)?,
            listen: args.opt_value_from_str("--listen")?.unwrap_or(([127, 0, 0, 1], 5516).into()),
            database: args
                .opt_value_from_str("--database")?
                .or_else(|| std::env::var("WUZIQI_DATABASE").ok())
                .unwrap_or("sqlite:games.db".into()),
            web: args.opt_value_from_str("--web")?,
            metrics: args.opt_value_from_str("--metrics")?,
            trusts_proxy: args.contains("--trust-proxy"),
            is_limited: !args.contains("--no-limits"),
        };
        match args.finish().first() {
            Some(unknown) => Err(format!("unknown argument {}", unknown.display()).into()),
            None => Ok(options),
        }
    }
}

fn main() -> ExitCode {
    let mut args = pico_args::Arguments::from_env();
    if args.contains(["-h", "--help"]) {
        print!("{HELP}");
    } else if args.contains(["-V", "--version"]) {
        println!("wuziqi-server {}", env!("CARGO_PKG_VERSION"));
    } else {
        match Options::read(args).map(run) {
            Ok(Ok(())) => {}
            Ok(Err(cause)) => {
                eprintln!("wuziqi-server: {cause}");
                return ExitCode::FAILURE;
            }
            Err(cause) => {
                eprintln!("wuziqi-server: {cause}; see --help");
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::SUCCESS
}

fn run(options: Options) -> Result<(), Box<dyn Error>> {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("info,sqlx=warn"));
    match rlimit::increase_nofile_limit(65_536) {
        Ok(files) if files < 65_536 => log::info!("the system allows {files} open files and connections"),
        Ok(_) => {}
        Err(cause) => log::warn!("cannot raise the limit on open files: {cause}"),
    }
    // The other half of the cores is for the database and for compressing files.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let games = Builder::new_multi_thread()
        .worker_threads(workers)
        .on_thread_park(gather_input)
        .enable_all()
        .build()?;
    let files = Builder::new_multi_thread().worker_threads(workers).build()?;
    let result = games.block_on(serve(options, files.handle().clone()));
    games.shutdown_background();
    result
}

/// Under load, lets messages gather for a moment before a worker looks for more. Waking for each one costs
/// more than judging it, and its change would wait for the next batch anyway.
fn gather_input() {
    const WINDOW: Duration = Duration::from_millis(100);
    const BUSY: u64 = 100;
    thread_local! {
    /// When the window began, the messages counted by then, and whether the one before was busy.
    static LOAD: Cell<(Instant, u64, bool)> = Cell::new((Instant::now(), 0, false));
    }
    let (began, before, mut is_busy) = LOAD.get();
    if began.elapsed() >= WINDOW {
        let messages = METRICS.messages.get();
        is_busy = messages - before >= BUSY && began.elapsed() < 2 * WINDOW;
        LOAD.set((Instant::now(), messages, is_busy));
    }
    if is_busy {
        std::thread::sleep(Duration::from_millis(5));
    }
}

async fn serve(options: Options, files: Handle) -> Result<(), Box<dyn Error>> {
    let stop = stop_signal()?;
    let bind = |address| http::bind(address).map_err(|cause| format!("cannot listen on {address}: {cause}"));
    let (listener, metrics) = (bind(options.listen)?, options.metrics.map(bind).transpose()?);
    let store =
        Store::open(&options.database).await.map_err(|cause| format!("cannot open the database: {cause}"))?;
    let copies = store.shared().cloned().map(Copies::new).transpose().map_err(|cause| cause.to_string())?;
    let limits = Limits::new(options.is_limited);
    let hub = Hub::new(store.clone(), copies.clone(), limits.clone(), options.claim_after);

    let mut tasks = JoinSet::new();
    let unusable = |_| "cannot write to the database";
    let is_restart = match &copies {
        Some(copies) => copies.is_alone().await.map_err(unusable)?,
        None => true,
    };
    let wall = store.beat(is_restart).await.map_err(unusable)?;
    if let Some(copies) = copies.clone() {
        copies.beat(wall).await.map_err(unusable)?;
        tasks.spawn(watch_for_cut(hub.clone(), copies.clone()));
        let (hub, notices) = (hub.clone(), copies.connect().await.map_err(unusable)?);
        tasks.spawn(async move {
            copies.listen(notices, |code, news| hub.tell(code, news), || hub.catch_up()).await
        });
    }
    tasks.spawn(beat(hub.clone(), copies.clone()));
    store.delete_old(options.keep).await.map_err(unusable)?;
    tasks.spawn(tidy(store.clone(), limits.clone(), options.keep));
    if let Some(listener) = metrics {
        log::info!("metrics on http://{}/metrics", listener.local_addr()?);
        tasks.spawn(http::accept(listener, http::metrics_router(), Limits::new(false), false));
    }
    let address = listener.local_addr()?;
    let router = http::router(hub.clone(), options.web.as_deref().map(|web| (web, files)));
    tasks.spawn(http::accept(listener, router, limits, options.trusts_proxy));
    log::info!("wuziqi-server {} has started on {address}", env!("CARGO_PKG_VERSION"));
    println!("listening on http://{address}");

    let result = tokio::select! {
        () = stop => Ok(()),
        // None of them ends but by a panic, and the server is no use without it.
        _ = tasks.join_next() => Err("a background task has failed".into()),
    };
    log::info!("stopping");
    tasks.shutdown().await;
    let drain = async {
        while METRICS.sockets.get() + METRICS.rooms_open.get() > 0 {
            hub.close();
            sleep(Duration::from_millis(25)).await;
        }
        if let Some(copies) = copies {
            let _ = copies.leave().await;
        }
        store.close().await;
    };
    if timeout(Duration::from_secs(5), drain).await.is_err() {
        log::warn!("stopped before every connection had closed");
    }
    result
}

/// Listens from this call on, so that a signal during the start is not lost.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let [mut first, mut second] = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let (mut first, mut second) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = first.recv() => {}
            _ = second.recv() => {}
        }
    })
}

/// Keeps the uptime running. The store logs a failure, and the next beat tries again.
async fn beat(hub: Arc<Hub>, copies: Option<Arc<Copies>>) {
    loop {
        sleep(Duration::from_secs(1)).await;
        if let (Ok(wall), Some(copies)) = (hub.store().beat(false).await, &copies) {
            if copies.beat(wall).await == Ok(true) {
                hub.catch_up();
            }
            let _ = copies.forget_dead(wall).await;
        }
    }
}

/// Sends the players of a copy that has lost the database to the others, where their clocks may be running.
async fn watch_for_cut(hub: Arc<Hub>, copies: Arc<Copies>) {
    loop {
        sleep(Duration::from_millis(500)).await;
        if hub.is_cut_off() {
            copies.disown_attendance();
            hub.close();
        }
    }
}

/// Forgets idle addresses every minute, and old rooms every hour.
async fn tidy(store: Arc<Store>, limits: Arc<Limits>, keep: Duration) {
    loop {
        for _ in 0..60 {
            sleep(Duration::from_secs(60)).await;
            limits.sweep();
        }
        let _ = store.delete_old(keep).await;
    }
}
