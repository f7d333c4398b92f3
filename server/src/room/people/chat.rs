//! Saying something in a room.

use tablee_protocol::{ChatLine, ErrorCode, Refusal, Words};

use super::names::tidy;
use crate::room::limits::{CHAT_BURST, CHAT_INTERVAL, CHAT_LENGTH, CHAT_LINES};
use crate::room::log::entry::Entry;
use crate::room::{Context, MemberId, Room, Summary};

impl Room {
    pub(in crate::room) fn say(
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
        let now = context.now;
        let speaker = self.member_mut(member)?;
        let refilled_at = speaker.chat_refilled_at.max(now.uptime) + CHAT_INTERVAL;
        if context.limits_chat_rate && refilled_at - now.uptime > CHAT_BURST * CHAT_INTERVAL {
            return Err(ErrorCode::TooFast.into());
        }
        speaker.chat_refilled_at = refilled_at;
        let name = speaker.shown_name();
        let player = speaker.who.player().ok_or(ErrorCode::BadChat)?;
        self.record(Entry::Said, now)?;
        let line = ChatLine { number: self.chat_lines, member: member.0, name, words };
        self.unsaved_summaries.push(Summary::Said(player, Box::new(line.clone())));
        self.broadcast.chat = Some(line);
        Ok(())
    }

    pub fn has_chat(&self) -> bool {
        self.chat_lines > 0
    }
}
