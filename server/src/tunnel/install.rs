//! How to install `cloudflared` on this system.

use std::env::consts::{ARCH, OS};
use std::path::Path;

const RELEASES: &str = "https://github.com/cloudflare/cloudflared/releases/latest/download";

pub fn install_command() -> String {
    let architecture = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    let file = format!("cloudflared-linux-{architecture}");
    match OS {
        "macos" => "brew install cloudflared".into(),
        "windows" => "winget install --id Cloudflare.cloudflared".into(),
        "freebsd" => "sudo pkg install cloudflared".into(),
        _ if Path::new("/etc/arch-release").exists() => "sudo pacman -S cloudflared".into(),
        _ if Path::new("/etc/debian_version").exists() => {
            format!("curl -LO {RELEASES}/{file}.deb && sudo dpkg -i {file}.deb")
        }
        _ => {
            format!("curl -LO {RELEASES}/{file} && sudo install {file} /usr/local/bin/cloudflared")
        }
    }
}
