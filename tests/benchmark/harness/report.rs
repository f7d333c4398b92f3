//! Prints figures as Markdown, and says whether each target is met.

use std::sync::Arc;

use crate::Fallible;
use crate::script::Script;
use crate::server::Kind;
use crate::tally::median;

pub fn preamble(scripts: &[Arc<Script>]) -> Fallible {
    let cpus = std::fs::read_to_string("/proc/cpuinfo")?;
    let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or("an unnamed processor", |(_, model)| model);
    let cores = std::thread::available_parallelism()?;
    let load = std::fs::read_to_string("/proc/loadavg")?;
    let load = load.split(' ').next().unwrap_or_default();
    let build = if cfg!(debug_assertions) { "Debug" } else { "Optimised" };
    println!("{build} build, on {cores} cores of {model}, with a load of {load} beforehand.");

    let steps = || scripts.iter().flat_map(|script| &script.steps);
    let share = |kind: &str| {
        let tag = format!(r#""type":"{kind}""#);
        steps().filter(|step| step.action.contains(&tag)).count() * 100 / steps().count()
    };
    println!(
        "{} scripted games of {} actions on average: {}% moves, {}% rotations, {}% undos.",
        scripts.len(),
        steps().count() / scripts.len(),
        share("move"),
        share("rotate"),
        share("undo"),
    );
    let committed = steps().filter(|step| step.sizes[1] > 0).count() * 100 / steps().count();
    println!(
        "{committed}% of actions cause a commit, here and in the relay. The rest are drafted."
    );
    Ok(())
}

pub fn section(title: &str, columns: &[&str]) {
    println!("\n## {title}");
    header(columns);
}

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Each figure keeps at least three digits.
pub fn row(label: &str, figures: &[f64]) {
    let decimals = |figure: f64| usize::from(figure < 100.0) + usize::from(figure < 10.0);
    let cells = figures.iter().map(|&figure| format!(" {figure:.*} |", decimals(figure)));
    println!("| {label} |{}", cells.collect::<String>());
}

pub struct Target {
    name: String,
    figures: Vec<f64>,
    at_most: f64,
}

impl Target {
    pub fn new(name: impl Into<String>, figure: f64, at_most: f64) -> Self {
        Self::median_of(name, vec![figure], at_most)
    }

    pub fn median_of(name: impl Into<String>, figures: Vec<f64>, at_most: f64) -> Self {
        Self { name: name.into(), figures, at_most }
    }

    /// Tablée's figure over a peer's, if both were measured.
    pub fn against(peer: Kind, what: &str, figures: &[(Kind, f64)], at_most: f64) -> Option<Self> {
        let of = |wanted| figures.iter().find(|(kind, _)| *kind == wanted).map(|found| found.1);
        let name = format!("{what}, Tablée ÷ {}", peer.name());
        Some(Self::new(name, of(Kind::Tablee)? / of(peer)?, at_most))
    }
}

pub fn targets(targets: impl IntoIterator<Item = Target>) {
    for (index, Target { name, mut figures, at_most }) in targets.into_iter().enumerate() {
        if index == 0 {
            header(&["target", "measured", "at most", "met"]);
        }
        figures.sort_by(f64::total_cmp);
        let range = match figures[..] {
            [least, .., most] => format!(" ({least:.2} to {most:.2})"),
            _ => String::new(),
        };
        let figure = median(figures);
        // A figure of zero or less measured nothing.
        let met = if figure > 0.0 && figure <= at_most { "yes" } else { "**no**" };
        println!("| {name} | {figure:.2}{range} | {at_most} | {met} |");
    }
}
