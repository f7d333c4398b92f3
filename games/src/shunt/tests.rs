use tablee_protocol::shunt::{Colour, Wagon};

use super::*;
use crate::{Dice, Seed};

struct Table {
    game: Shunt,
    chance: Chance,
}

/// An initial for each wagon, a capital if it is gold.
fn wagons(written: &str) -> Vec<Wagon> {
    let colours = [Colour::Red, Colour::Blue, Colour::Green, Colour::Violet];
    let wagon = |letter: char| Wagon {
        colour: colours["rbgv".find(letter.to_ascii_lowercase()).unwrap()],
        gold: letter.is_uppercase(),
    };
    written.chars().map(wagon).collect()
}

fn deal(seed: u64) -> Table {
    let mut chance = Chance::new(Seed::public(seed));
    Table { game: Shunt::start(&ShuntOptions::default(), &mut chance).unwrap(), chance }
}

fn yard(train: &str, queue: &str) -> Table {
    let mut table = deal(0);
    table.game.yard.train = wagons(train);
    table.game.yard.queue = wagons(queue).try_into().unwrap();
    table
}

impl Table {
    fn play(&mut self, action: ShuntAction) -> Option<ShuntView> {
        self.game.apply(&action, &mut self.chance).map(|_| self.game.view(None))
    }

    fn shunt(&mut self, index: u8) -> ShuntView {
        self.play(ShuntAction::Shunt { index }).unwrap()
    }

    fn uncouple(&mut self, index: u8) -> Option<ShuntView> {
        self.play(ShuntAction::Uncouple { index })
    }

    fn ending(&self) -> Option<Ending> {
        self.game.outcome().map(|outcome| outcome.reason)
    }
}

#[test]
fn a_shunt_reverses_the_section_and_if_nothing_ships_the_next_wagon_joins() {
    let mut table = yard("rbgv", "Gbr");
    assert_eq!([0, 4].map(|index| table.play(ShuntAction::Shunt { index })), [None, None]);
    let view = table.shunt(2);
    assert_eq!((view.train, &view.queue[..2], view.score), (wagons("gbrvG"), &wagons("br")[..], 0));
}

#[test]
fn the_published_scores_hold_and_gold_doubles_up_to_eight() {
    for (block, score) in [
        ("rrr", 60),
        ("rrrr", 120),
        ("rrrrr", 200),
        ("rrrrrrr", 420),
        ("Rrr", 120),
        ("RRR", 480),
        ("RRRR", 960),
    ] {
        let view = yard(&format!("{}b{}", &block[..1], &block[1..]), "ggg").shunt(1);
        assert_eq!((view.score, view.train), (score, wagons("b")), "{block}");
    }
}

#[test]
fn each_block_of_a_chain_counts_for_its_place() {
    assert_eq!(yard("rbbvrrb", "ggg").shunt(3).score, 60 + 2 * 60);
    let three = yard("rbbggvrrbg", "ggg").shunt(5);
    assert_eq!((three.score, three.longest_chain), (60 + 2 * 60 + 3 * 60, 3));
}

#[test]
fn of_two_blocks_the_one_nearer_the_locomotive_goes_first() {
    assert_eq!(yard("rvrrbBB", "ggg").shunt(1).score, 60 + 2 * 240);
}

#[test]
fn an_arrival_never_ships_and_a_ready_three_leaves_with_the_next_move_unless_split() {
    let ready = || {
        let mut table = yard("brrvrr", "rgg");
        let view = table.shunt(2);
        assert_eq!((view.score, view.ready), (0, vec![4, 5, 6]));
        table
    };
    assert_eq!(ready().shunt(1).score, 60);
    assert_eq!(ready().shunt(3).score, 200);
    let mut split = yard("bvrrr", "ggg");
    assert_eq!(split.shunt(2).train, wagons("rvbrrg"));
}

#[test]
fn three_uncouplings_each_remove_a_wagon_and_bring_none() {
    let mut table = yard("vrbrrgbgb", "ggg");
    assert_eq!(table.uncouple(0).unwrap().train, wagons("rbrrgbgb"));
    assert_eq!(table.uncouple(1).unwrap().score, 60);
    assert_eq!(table.uncouple(3).unwrap().uncouples, 0);
    assert_eq!(table.uncouple(0), None);
}

#[test]
fn an_empty_track_pays_and_brings_four_wagons_the_three_shown_first() {
    let view = yard("rbbbrr", "vvv").shunt(3);
    assert_eq!((view.score, view.train.len()), (60 + 2 * 60 + 1500, 4));
    assert_eq!(view.train[..3], wagons("vvv"));
    assert_eq!(yard("r", "bgv").uncouple(0).unwrap().score, 1500);
}

#[test]
fn the_line_rises_every_fifteen_wagons_and_a_move_keeps_the_line_it_began_on() {
    let mut table = yard("rbbbrr", "vvv");
    table.game.yard.shipped = 29;
    let view = table.shunt(3);
    assert_eq!((view.score, view.line, view.to_next_line), (2 * (60 + 120) + 1800, 3, 10));
}

#[test]
fn only_a_lone_wagon_may_call() {
    let mut table = yard("r", "bgv");
    assert_eq!(table.play(ShuntAction::Call).unwrap().train, wagons("rb"));
    assert_eq!(table.play(ShuntAction::Call), None);
}

#[test]
fn on_a_full_track_a_shunt_that_ships_nothing_ends_the_game() {
    let mut table = yard("rbgvrbgvrbgvr", "bbb");
    assert!(table.shunt(1).last_chance && table.ending().is_none());
    assert_eq!((table.shunt(1).train.len(), table.ending()), (14, Some(Ending::TrackFull)));
    let mut saved = yard("rbrrgvbgvbgvbg", "bbb");
    assert_eq!((saved.shunt(1).train.len(), saved.ending()), (11, None));
}

#[test]
fn finishing_keeps_the_score_and_so_does_the_five_thousandth_action() {
    let mut table = yard("rbrr", "ggg");
    table.shunt(1);
    assert_eq!(table.play(ShuntAction::Finish).unwrap().score, 60);
    assert_eq!((table.ending(), table.game.legal()), (Some(Ending::Finished), vec![]));
    let mut long = yard("rbrr", "ggg");
    long.game.actions = 4999;
    assert_eq!((long.shunt(1).score, long.ending()), (60, Some(Ending::LastAction)));
}

#[test]
fn the_ranking_takes_the_score_after_a_hundred_actions() {
    let mut table = yard("rbrrvbbg", "ggg");
    table.game.actions = 99;
    table.shunt(1);
    table.shunt(1);
    assert_eq!(
        table.game.standing(),
        Standing { ranked: Some(60), is_final: true, overall: Some(120) }
    );
}

#[test]
fn the_opening_six_hold_no_three_in_a_row_and_one_wagon_in_ten_is_gold() {
    let views: Vec<_> = (0..2000).map(|seed| deal(seed).game.view(None)).collect();
    assert!(views.iter().all(|view| view.train.len() == 6 && view.ready.is_empty()));
    let count =
        |is: &dyn Fn(&&Wagon) -> bool| views.iter().flat_map(|v| &v.queue).filter(is).count();
    assert!((520..680).contains(&count(&|wagon| wagon.gold)));
    for colour in wagons("rbgv").iter().map(|wagon| wagon.colour) {
        assert!((1380..1620).contains(&count(&|wagon| wagon.colour == colour)));
    }
}

#[test]
fn the_same_seed_gives_the_same_wagons_whatever_is_played() {
    let [one, other] = [1, 2].map(|player| {
        let (mut table, mut dice) = (deal(7), Dice::new(Seed::public(player), "player"));
        while table.ending().is_none() {
            let legal = table.game.legal();
            table.play(legal[dice.below(legal.len() - 1)]);
        }
        let mut history = table.game.yard.history;
        history.retain(|event| matches!(event, ShuntEvent::Arrived { .. }));
        history
    });
    let both = one.len().min(other.len());
    assert!(both >= 8 && one[..both] == other[..both]);
}

#[test]
fn the_targets_bot_plays_the_same_whatever_lies_beyond_the_third_wagon() {
    let mut chance = Chance::new(crate::Seed::public(3));
    let mut game = Shunt::start(&ShuntOptions::default(), &mut chance).unwrap();
    let pace_on = |mut chance: Chance| {
        let mut game = Shunt::start(&ShuntOptions::default(), &mut chance).unwrap();
        let scores = (0..100).map(|_| {
            game.apply(&game.target_action().unwrap(), &mut chance).unwrap();
            game.yard.score
        });
        Vec::from_iter(scores)
    };
    let pace = pace_on(Chance::new(crate::Seed::public(3)));
    for (actions, score) in pace.iter().enumerate() {
        let action = super::target::choose(&game.view(None)).unwrap();
        game.apply(&action, &mut chance).unwrap();
        assert_eq!(game.yard.score, *score);
        // The same wagons so far, and others from there on.
        if actions % 20 == 0 {
            let other = pace_on(Chance::repeating(chance.draws()));
            assert_eq!(other[..=actions], pace[..=actions]);
            assert_ne!(other, pace);
        }
    }
}
