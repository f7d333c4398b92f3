//! Builds the web client in Cargo's output folder, so that the sources stay untouched.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SOURCES: [&str; 10] = [
    ".npmrc",
    "build",
    "index.html",
    "locales",
    "package-lock.json",
    "package.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
/// Names a folder that holds a built client, to embed as it is. Node is then not needed.
const ALREADY_BUILT: &str = "TABLEE_BUILT_CLIENT";
const OLDEST_NODE: u32 = 20;
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    if let Err(problem) = provide() {
        println!("cargo::error={problem}");
    }
}

fn provide() -> io::Result<()> {
    let web = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?).join("web");
    fs::create_dir_all(&web)?;
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-env-changed={ALREADY_BUILT}");
    let Ok(built) = env::var(ALREADY_BUILT) else { return build(&web) };
    println!("cargo::rerun-if-changed={built}");
    replace(Path::new(&built), &web.join("dist"))
}

fn build(web: &Path) -> io::Result<()> {
    if node_version().is_none_or(|version| version < OLDEST_NODE) {
        return Err(io::Error::other(format!(
            "Install Node.js {OLDEST_NODE} or later, with npm (https://nodejs.org): it builds Tablée's web client."
        )));
    }
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        replace(Path::new(source), &web.join(source))?;
    }
    let (lock, installed) = (fs::read("package-lock.json")?, web.join("node_modules/.installed"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(web, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(web, &["run", "build"])
}

/// Node's major version, if both it and npm run.
fn node_version() -> Option<u32> {
    Command::new(NPM).arg("--version").output().ok()?;
    let printed = Command::new("node").arg("--version").output().ok()?.stdout;
    String::from_utf8(printed).ok()?.trim_start_matches('v').split('.').next()?.parse().ok()
}

fn replace(source: &Path, target: &Path) -> io::Result<()> {
    if target.is_dir() {
        fs::remove_dir_all(target)?;
    }
    copy(source, target).map_err(|error| io::Error::other(format!("{}: {error}", source.display())))
}

fn copy(source: &Path, target: &Path) -> io::Result<()> {
    if !source.is_dir() {
        return fs::copy(source, target).map(drop);
    }
    fs::create_dir_all(target)?;
    fs::read_dir(source)?.try_for_each(|entry| {
        let entry = entry?;
        copy(&entry.path(), &target.join(entry.file_name()))
    })
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(NPM).args(arguments).current_dir(folder).output()?;
    if output.status.success() {
        return Ok(());
    }
    // Cargo shows only a build script's directives when it reports an error.
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        println!("cargo::warning={line}");
    }
    Err(io::Error::other(format!("`npm {}` failed for the web client.", arguments.join(" "))))
}
