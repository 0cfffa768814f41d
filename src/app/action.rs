//! What goes into the app, and what comes out.

use tictac_engine::{Answer, Question};
use tictac_rules::{Square, Variant};

use super::{Choice, Dialog, GamesRequest, Notice, PuzzleRequest, RecordRequest, Request};
use crate::later::Later;
use crate::storage::Write;
use crate::supervisor::Health;

/// Something that the player asks for, by any device, or that has happened outside the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    /// A touch on a small square: the first selects it, and the second plays it.
    Aim(Square),
    DropAim,
    Restart,
    Undo,
    /// An undo that stops at the start of the game, for a key that is held down.
    UndoMove,
    Redo,
    Quit,
    /// The fragment of the address, which may be a link.
    Open(String),
    Share,

    Choose(Choice),
    /// The columns, rows and line of a custom board, as they were typed.
    SetCustomBoard([String; 3], Variant),
    Coach(Request),
    /// Makes a puzzle of the move that the review is at.
    TryAgain,
    Games(GamesRequest),
    Puzzles(PuzzleRequest),
    Record(RecordRequest),

    OpenDialog(Dialog),
    /// Does nothing if another dialog has taken its place.
    CloseDialog(Dialog),
    DismissNotice,
    /// Passes an effect straight on.
    Perform(Effect),

    /// An answer is used only while the app still has the very same question, so a late one can never land in
    /// the wrong game.
    Answer(Question, Answer),
    EngineIs(Health),
    LinkCopied,
    /// Whether the system has replaced the colours of the page.
    ForcedColours(bool),
    /// The second part of the module has arrived, or with `None`, could not be fetched.
    Loaded(Option<Later>),
    Notify(Notice),
    /// Leaves a game that made the page crash, and begins a plain one.
    Recover,
    /// Carries on from what is saved, after loading it or hearing from another tab.
    Resume,
}

/// Something that the app needs the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// What storage refuses goes back to [`App::saved`](super::App::saved).
    Save(Vec<Write>),
    /// Offers the link with this fragment to other apps, or copies it.
    Share(String),
    /// Puts these moves on the clipboard.
    CopyMoves(String),
    /// Hands the player a file with this text and this extension.
    Download(String, &'static str),
    /// Asks the player for a file of games, or for a record.
    PickFile,
    PickRecord,
    /// Takes the link that has been opened out of the address, so that a reload resumes play.
    ForgetLink,
    /// Fetches the second part of the module.
    LoadLater,
    /// Fetches the pack of puzzles.
    LoadPuzzles,
    /// Fetches the language with this tag.
    LoadWords(String),
    /// Gives an engine that has failed a new start.
    RestartEngine,
    Reload,
}
