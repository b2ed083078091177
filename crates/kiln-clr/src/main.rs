//! Checks an assembly, and runs it on this machine.

use kiln_clr::{Error, Failure, Platform, Settings};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const USAGE: &str = "\
usage: kiln-clr run [OPTION...] PROGRAM.exe [ARGUMENT...]    runs it here, interpreted
       kiln-clr check [OPTION...] PROGRAM.exe                names what it lacks, or else lists its files

  --allow-missing    go on; a method that needs what is missing throws when it is called
  --core FILE        the core library [default: ../share/kiln/clr/mscorlib.dll from this program]
  --heap MIB         the room for objects [default: 256]";
const STACK_SIZE: usize = 64 << 20;

struct Options {
    runs: bool,
    allows_missing: bool,
    core: PathBuf,
    heap_size: usize,
    program: PathBuf,
    arguments: Vec<String>,
}

struct Host(Instant);

impl Platform for Host {
    fn write(&mut self, is_error: bool, text: &str) {
        let written =
            if is_error { io::stderr().write_all(text.as_bytes()) } else { io::stdout().write_all(text.as_bytes()) };
        // Nobody is left to read it, as after `| head`.
        if written.is_err() {
            std::process::exit(1);
        }
    }

    fn read_line(&mut self) -> Option<String> {
        io::stdout().flush().ok()?;
        io::stdin().lines().next()?.ok()
    }

    fn microseconds(&mut self) -> u64 {
        self.0.elapsed().as_micros() as u64
    }

    fn sleep(&mut self, milliseconds: u32) {
        std::thread::sleep(Duration::from_millis(milliseconds.into()));
    }
}

fn parse_options() -> Option<Options> {
    let mut words = std::env::args_os().skip(1);
    let runs = words.next().filter(|command| command == "run" || command == "check")? == "run";
    let mut core = std::env::current_exe().ok()?.with_file_name("../share/kiln/clr/mscorlib.dll");
    let (mut allows_missing, mut heap_size) = (false, 256 << 20);
    let program = loop {
        let word = words.next()?;
        match word.to_str() {
            Some("--allow-missing") => allows_missing = true,
            Some("--core") => core = words.next()?.into(),
            Some("--heap") => heap_size = words.next()?.to_str()?.parse::<usize>().ok()?.checked_mul(1 << 20)?,
            Some(option) if option.starts_with('-') => return None,
            _ => break word.into(),
        }
    };
    let arguments: Vec<String> = words.map(|word| word.to_string_lossy().into()).collect();
    (runs || arguments.is_empty()).then_some(Options { runs, allows_missing, core, heap_size, program, arguments })
}

fn read(path: &Path) -> Result<(PathBuf, Vec<u8>), String> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok((path.into(), bytes))
}

fn about(path: &Path, error: Error) -> String {
    format!("{}: {}", path.display(), Failure::from(error))
}

/// The core library, the program, and the libraries that lie beside it.
fn gather(options: &Options) -> Result<Vec<(PathBuf, Vec<u8>)>, String> {
    let mut files = vec![read(&options.core)?, read(&options.program)?];
    let mut next = 0;
    while let Some((path, bytes)) = files.get(next) {
        let names = kiln_clr::libraries_of(bytes).map_err(|error| about(path, error))?;
        let beside =
            names.iter().filter(|name| !name.contains('/')).map(|name| path.with_file_name(format!("{name}.dll")));
        for library in beside.filter(|library| library.is_file()).collect::<Vec<_>>() {
            if files.iter().all(|(known, _)| *known != library) {
                files.push(read(&library)?);
            }
        }
        next += 1;
    }
    Ok(files)
}

fn check(options: &Options, files: &[&[u8]]) -> Result<(), String> {
    let mut problems = kiln_clr::check(files).map_err(|error| about(&options.program, error))?;
    problems.retain(|problem| !options.allows_missing || matches!(problem.error, Error::Damaged(_)));
    let Some(first) = problems.first() else { return Ok(()) };
    let lines: String = problems.iter().map(|problem| format!("\n  {problem}")).collect();
    Err(format!("{} cannot run:{lines}\nhelp: {}", options.program.display(), first.error.help()))
}

fn work(options: &Options) -> Result<u8, String> {
    let found = gather(options)?;
    let files: Vec<&[u8]> = found.iter().map(|(_, bytes)| bytes.as_slice()).collect();
    check(options, &files)?;
    let mut host = Host(Instant::now());
    if !options.runs {
        found.iter().for_each(|(path, _)| host.write(false, &format!("{}\n", path.display())));
        return Ok(0);
    }
    let settings = Settings { heap_size: options.heap_size, stack_size: STACK_SIZE, compiles: false };
    kiln_clr::run(&files, &options.arguments, &settings, &mut host)
        .map(|status| status as u8)
        .map_err(|failure| failure.to_string())
}

fn main() -> ExitCode {
    let Some(options) = parse_options() else {
        let is_asked = std::env::args_os().nth(1).is_some_and(|word| word == "--help" || word == "-h");
        Host(Instant::now()).write(!is_asked, &format!("{USAGE}\n"));
        return ExitCode::from(if is_asked { 0 } else { 2 });
    };
    let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || work(&options));
    match thread.map_err(|error| format!("cannot start a thread: {error}")).map(|thread| thread.join()) {
        Ok(Ok(Ok(status))) => status.into(),
        Ok(Ok(Err(message))) | Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
        Ok(Err(panic)) => std::panic::resume_unwind(panic),
    }
}
