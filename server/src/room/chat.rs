//! Saying something in a room.

use tablee_protocol::{ChatLine, ErrorCode, Refusal, Words};

use super::{Entry, MemberId, Room};
use crate::environment::Context;
use crate::limits::{CHAT_BURST, CHAT_LENGTH, CHAT_LINES, CHAT_PACE};
use crate::names::tidy;
use crate::store::Summary;

impl Room {
    pub(super) fn say(
        &mut self,
        member: MemberId,
        words: Words,
        context: &Context,
    ) -> Result<(), Refusal> {
        let words = match words {
            Words::Text(typed) => Words::Text(tidy(&typed, CHAT_LENGTH).ok_or(ErrorCode::BadChat)?),
            phrase => phrase,
        };
        if self.chat_lines >= CHAT_LINES {
            return Err(ErrorCode::ChatFull.into());
        }
        let (now, speaker) = (context.moment(), self.member_mut(member)?);
        let debt = speaker.chat_debt.max(now.wall) + CHAT_PACE;
        if context.limits_rates && debt - now.wall > CHAT_BURST * CHAT_PACE {
            return Err(ErrorCode::TooFast.into());
        }
        speaker.chat_debt = debt;
        let (name, player) =
            (speaker.name.clone(), speaker.who.player().ok_or(ErrorCode::BadChat)?);
        self.record(Entry::Said, now)?;
        let line = ChatLine { number: self.chat_lines, member: member.0, name, words };
        self.summaries.push(Summary::Said(player, Box::new(line.clone())));
        self.news.chat = Some(Box::new(line));
        Ok(())
    }

    pub fn has_chat(&self) -> bool {
        self.chat_lines > 0
    }
}
