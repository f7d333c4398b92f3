//! Tidies what people type, so that any script works and all of it can be seen.

use tablee_protocol::{ErrorCode, Refusal};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory as Category, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// Clients show their own word for it.
pub const BOT_NAME: &str = "Computer";
pub const COMPANION_NAME: &str = "Player 2";
/// For a player who has deleted their data.
pub const NO_NAME: &str = "—";

const NAME_LENGTH: usize = 24;
/// Enough for any script, and too few to pile up over a neighbour's line.
const STACKED_MARKS: usize = 4;
/// The longest emoji, a family or a flag, has ten code points.
const CODE_POINTS_PER_CHARACTER: usize = 12;
/// Letters and symbols by category that draw nothing.
const BLANKS: [char; 6] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}', '\u{2800}', '\u{1d159}'];
const CHEESES: [&str; 8] =
    ["Brie", "Comté", "Cheddar", "Feta", "Gouda", "Morbier", "Ricotta", "Stilton"];

pub fn tidy_name(typed: &str) -> Result<String, Refusal> {
    tidy(typed, NAME_LENGTH).ok_or_else(|| ErrorCode::BadName.into())
}

/// For a name that was shown, and so may have a namesake's number.
pub fn tidy_shown_name(shown: &str) -> Result<String, Refusal> {
    let name = without_number(shown.trim());
    Ok(tidy_name(name)? + &shown.trim()[name.len()..])
}

/// A name without its case, accents, spaces and punctuation, for comparing. One that has no letter
/// or digit stays as it is.
pub fn folded(name: &str) -> String {
    let letters =
        name.nfkd().flat_map(char::to_lowercase).filter(|letter| letter.is_alphanumeric());
    let letters: String = letters.collect();
    if letters.is_empty() { name.trim().into() } else { letters }
}

/// Whether `name` is the [`folded`] name `other`, or holds it. A short one is in too many names.
pub fn resembles(name: &str, other: &str) -> bool {
    let name = folded(name);
    name == other || other.chars().count() >= 5 && name.contains(other)
}

/// Without the number that tells a club's namesakes apart, as in "Alice (2)".
pub fn without_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u16>().is_ok()).map_or(name, |(name, _)| name)
}

/// A name for someone who gave none. It reads the same in every language.
pub fn made_up_name(random: u64) -> String {
    format!("{} {}", CHEESES[random as usize % CHEESES.len()], 10 + (random >> 8) % 90)
}

/// One line of 1 to `longest` visible characters, or `None`.
pub fn tidy(typed: &str, longest: usize) -> Option<String> {
    let mut text = String::new();
    let mut marks = 0;
    for character in typed.nfc() {
        let follows_something = !text.is_empty() && !text.ends_with(' ');
        let kept = match character.general_category() {
            _ if character.is_whitespace() || BLANKS.contains(&character) => {
                follows_something.then_some(' ')
            }
            // Joiners and tags shape emoji and several scripts. Other controls hide or reorder.
            Category::Format => {
                let shapes =
                    matches!(character, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}');
                (shapes && follows_something).then_some(character)
            }
            Category::Control | Category::PrivateUse => None,
            Category::Unassigned if is_ignorable(character) => None,
            Category::NonspacingMark | Category::EnclosingMark => {
                marks += 1;
                (marks <= STACKED_MARKS && follows_something).then_some(character)
            }
            _ => {
                marks = 0;
                Some(character)
            }
        };
        text.extend(kept);
    }
    let characters: Vec<&str> = text.trim_end().graphemes(true).collect();
    let clipped = characters.iter().flat_map(|one| one.chars().take(CODE_POINTS_PER_CHARACTER));
    (1..=longest).contains(&characters.len()).then(|| clipped.collect())
}

/// Unassigned code points that Unicode tells every font to draw as nothing.
fn is_ignorable(character: char) -> bool {
    matches!(character, '\u{2065}' | '\u{fff0}'..='\u{fff8}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_and_emoji_are_kept() {
        let family = "👩\u{200d}👩\u{200d}👧\u{200d}👦";
        for name in ["Zoé", "李小龙", "می\u{200c}نا", "श्रीमती", "Nguyễn", "❤️", family, "<b>&amp;"]
        {
            assert_eq!(tidy_name(name).unwrap(), name);
        }
    }

    #[test]
    fn spaces_and_accents_are_tidied() {
        assert_eq!(tidy_name("  Zoe\u{301} \t\n la\u{a0}souris ").unwrap(), "Zoé la souris");
    }

    #[test]
    fn a_name_cannot_be_invisible() {
        for name in ["", "  ", "\u{200b}", "\u{3164}\u{2800}", "\u{200d}\u{fe0f}", "\u{0}\u{2065}"]
        {
            assert_eq!(tidy_name(name).unwrap_err().code, ErrorCode::BadName);
        }
    }

    #[test]
    fn a_name_cannot_reverse_its_neighbours_or_pile_up() {
        assert_eq!(tidy_name("a\u{202e}b\u{2066}c").unwrap(), "abc");
        for pile in ["\u{30d}", "\u{30d}\u{200d}"] {
            let tidied = tidy_name(&format!("x{}", pile.repeat(200))).unwrap();
            assert_eq!(tidied.matches('\u{30d}').count(), STACKED_MARKS);
            assert!(tidied.chars().count() <= CODE_POINTS_PER_CHARACTER);
        }
    }

    #[test]
    fn a_name_has_at_most_24_characters() {
        assert!(tidy_name(&"é".repeat(24)).is_ok());
        assert!(tidy_name(&"é".repeat(25)).is_err());
    }
}
