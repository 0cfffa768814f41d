//! The list of things to say. A language that lacks one does not compile.

macro_rules! texts {
    ($($name:ident,)*) => {
        /// A thing to say. `en.rs` shows what each means and which values it takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        #[cfg(test)]
        impl Text {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

texts! {
    // Controls
    LanguageName,
    Title,
    Board,
    Opponent,
    Easy,
    Medium,
    Hard,
    Unbeatable,
    Strongest,
    TwoPlayers,
    BoardSize,
    Custom,
    Columns,
    Rows,
    LineLength,
    Start,
    Undo,
    Redo,
    Restart,
    Options,
    Done,
    Cancel,
    Side,
    SideX,
    SideO,
    SideAlternate,
    Marks,
    MarksBoth,
    MarksColours,
    MarksSymbols,
    Language,
    Share,
    CopyLink,
    LinkCopied,
    Quit,
    QuitTitle,
    QuitWarning,
    QuitConfirm,

    // The game
    You,
    Computer,
    Ties,
    FinalScore,
    YourTurn,
    TurnOf,
    Thinking,
    TapAgain,
    Rule,
    YouWin,
    ComputerWins,
    Wins,
    Tie,

    // For screen readers
    FreeSquare,
    TakenSquare,
    NewGame,
    Undone,
    Redone,
    YouPlayed,
    ComputerPlayed,
    Played,
    Taken,
    WinningLine,

    // Problems
    Dismiss,
    Reload,
    Crashed,
    CannotSave,
    SaveDamaged,
    SaveNewer,
    BadLink,
    LinkTooLong,
    LinkRepeats,
    LinkBadBoard,
    LinkBadLine,
    LinkBadOpponent,
    LinkBadSide,
    LinkNotASquare,
    LinkOffBoard,
    LinkTaken,
    LinkAfterEnd,
}
