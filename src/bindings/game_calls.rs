//! What the packages can ask of a game in progress.

use serde::Deserialize;

use super::calls::{ChannelName, explain_game};
use super::json;
use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Cell, Hashi, Mark, Position};
use crate::data::trace::Step;
use crate::solver::Game;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case", deny_unknown_fields)]
enum GameCall {
    Puzzle,
    Position,
    SetPosition { played: String },
    Play { channel: ChannelName, count: u8 },
    Mark { channel: ChannelName, most: u8 },
    Apply { step: Box<Step> },
    Undo,
    IsSolved,
    Channels,
    Bounds { channel: ChannelName },
    Need { island: Cell },
    Deductions,
    Hint,
    Explain { why: Option<ChannelName> },
}

pub fn call(game: &mut Game, request: &str) -> Result<String, Error> {
    match json::parse(request)? {
        GameCall::Puzzle => json::write(game.puzzle()),
        GameCall::Position => json::write(&game.position()),
        GameCall::SetPosition { played } => {
            let position = Position::read(game.puzzle(), played)?;
            json::write(&game.set_position(&position)?)
        }
        GameCall::Play { channel, count } => {
            let channel = channel.on(game.puzzle())?;
            json::write(&game.play(Bridge { channel, count })?)
        }
        GameCall::Mark { channel, most } => {
            let channel = channel.on(game.puzzle())?;
            json::write(&game.mark(Mark { channel, most })?)
        }
        GameCall::Apply { step } => json::write(&game.apply(&step)?),
        GameCall::Undo => json::write(&game.undo()),
        GameCall::IsSolved => json::write(&game.is_solved()),
        GameCall::Channels => json::write(&game.puzzle().hashi().map(Hashi::channels)),
        GameCall::Bounds { channel } => json::write(&game.bounds(channel.on(game.puzzle())?)?),
        GameCall::Need { island } => json::write(&game.need(island)?),
        GameCall::Deductions => json::write(&game.deductions()),
        GameCall::Hint => json::write(&game.hint()),
        GameCall::Explain { why } => json::write(&explain_game(game, why)?),
    }
}
