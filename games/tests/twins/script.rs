//! Writes twin games of Quantum Cat: the same in public, different in every secret.
//!
//! The twins differ in their seeds, the box, the hiding place, the cat's steps, their number,
//! where the rotations fall among them, and what the cat tried and took back.

use serde_json::{Value, json};
use tablee_games::quantum_cat::QuantumCat;
use tablee_games::{Chance, Dice, Rules, Seed};
use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{CatAction, CatPhase, CatView};

pub struct Twins {
    pub options: Value,
    pub seeds: [Seed; 2],
    pub steps: Vec<Step>,
}

/// What one seat plays in each twin. Only the last action of each list is public.
pub struct Step {
    pub seat: Seat,
    pub actions: [Vec<CatAction>; 2],
}

#[derive(Clone)]
struct Twin {
    game: QuantumCat,
    played: Vec<CatAction>,
}

impl Twin {
    fn play(&mut self, action: CatAction) {
        self.game.apply(&action, &mut Chance::new(Seed::public(0))).expect("a legal action");
        self.played.push(action);
    }

    fn view(&self) -> CatView {
        self.game.view(self.game.turn())
    }

    /// Walks for at most `points`, and perhaps tries something and takes it back.
    fn wander(&mut self, points: u8, dice: &mut Dice) {
        let mut draft = self.game.legal();
        draft.retain(|action| matches!(action, CatAction::Move { .. } | CatAction::Rotate { .. }));
        if let Some(&regretted) = dice.pick(&draft).filter(|_| dice.one_in(4)) {
            self.play(regretted);
            self.play(CatAction::Undo);
        }
        let mut reach = self.view().reach;
        reach.retain(|reach| reach.cost <= points);
        if let Some(reach) = dice.pick(&reach).filter(|_| !dice.one_in(3)) {
            self.play(CatAction::Move { mouse: None, to: reach.to });
        }
    }

    fn points(&self) -> u8 {
        self.view().points.unwrap_or(0)
    }
}

/// Twins that stop short of the action that would end them.
pub fn twins(number: u64) -> Twins {
    let mut dice = Dice::new(Seed::public(number), "twins");
    let mut options =
        json!({ "maze": number, "schroedinger": dice.one_in(2), "tunnelling": dice.one_in(2) });
    if number % 3 == 2 {
        options["setup"] = json!("instant");
    }
    let seeds = [0, 1].map(|twin| Seed::public(number * 2 + twin));
    let mut pair = seeds.map(|seed| {
        let options = serde_json::from_value(options.clone()).expect("options");
        let game = QuantumCat::start(&options, &mut Chance::new(seed)).expect("a game");
        Twin { game, played: Vec::new() }
    });
    let mut steps = Vec::new();
    while let Some(seat) = pair[0].game.turn() {
        match pair[0].view().phase {
            CatPhase::Hide => {
                pair.iter_mut().for_each(|twin| twin.play(twin.game.legal()[dice.below(9)]))
            }
            CatPhase::CatTurn => cat_turn(&mut pair, &mut dice),
            _ => public_action(&mut pair, &mut dice),
        }
        steps.push(Step {
            seat,
            actions: pair.each_mut().map(|twin| std::mem::take(&mut twin.played)),
        });
    }
    steps.pop();
    Twins { options, seeds, steps }
}

fn public_action(pair: &mut [Twin; 2], dice: &mut Dice) {
    let mut legal = pair[0].game.legal();
    // Half the mice save up for a reveal.
    if pair[0].view().maze.is_multiple_of(2) {
        legal.retain(|action| !matches!(action, CatAction::Dig { .. } | CatAction::Force { .. }));
    }
    let is_common =
        |action: &&CatAction| matches!(action, CatAction::Move { .. } | CatAction::Rotate { .. });
    let rare: Vec<_> = legal.iter().filter(|action| !is_common(action)).copied().collect();
    let meals = pair[0].view().reach.into_iter().filter(|reach| reach.meal);
    let meals: Vec<_> =
        meals.map(|meal| CatAction::Move { mouse: meal.mouse, to: meal.to }).collect();
    loop {
        let choices = [&legal, &legal, &rare, &meals][dice.below(4)];
        let Some(&action) = dice.pick(choices) else { continue };
        let mut next = pair.clone();
        next.iter_mut().for_each(|twin| twin.play(action));
        // These two are meant to tell a secret, so they are played only where it is the same.
        let tells = matches!(action, CatAction::Reveal | CatAction::Free { .. });
        if !tells || next[0].game.history(None).last() == next[1].game.history(None).last() {
            *pair = next;
            return;
        }
    }
}

fn cat_turn(pair: &mut [Twin; 2], dice: &mut Dice) {
    let forced = pair[0].view().forced.is_some();
    if !forced {
        let token = *dice.pick(&pair[0].game.legal()).expect("a token");
        pair.iter_mut().for_each(|twin| twin.play(token));
    }
    let rotations = if forced { 0 } else { (dice.below(3) as u8).min(pair[0].points()) };
    for rotations_left in (1..=rotations).rev() {
        let mut legal = pair[0].game.legal();
        legal.retain(|action| matches!(action, CatAction::Rotate { .. }));
        let rotation = *dice.pick(&legal).expect("a rotation");
        for twin in &mut *pair {
            twin.wander(twin.points() - rotations_left, dice);
            twin.play(rotation);
        }
    }
    let [one, other] = pair.each_ref().map(|twin| twin.view().reach);
    let shared = one.iter().filter(|reach| other.iter().any(|twin| twin.to == reach.to));
    // Meeting now and then lets the mice reveal, and the cat eat, in both twins.
    let meeting = shared.max_by_key(|reach| (reach.meal, dice.below(100)));
    match meeting.filter(|reach| reach.meal || dice.one_in(3)) {
        Some(reach) => pair
            .iter_mut()
            .for_each(|twin| twin.play(CatAction::Move { mouse: None, to: reach.to })),
        None => pair.iter_mut().for_each(|twin| twin.wander(twin.points(), dice)),
    }
    for twin in &mut *pair {
        while !twin.game.legal().contains(&CatAction::EndTurn) {
            let reach = twin.view().reach;
            twin.play(CatAction::Move { mouse: None, to: reach[dice.below(reach.len())].to });
        }
    }
    let [one, other] = pair.each_ref().map(|twin| twin.game.legal());
    let meal = one
        .into_iter()
        .find(|action| matches!(action, CatAction::Eat { .. }) && other.contains(action));
    pair.iter_mut().for_each(|twin| twin.play(meal.unwrap_or(CatAction::EndTurn)));
}
