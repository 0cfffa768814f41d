//! The things that the game says. Labels that never change are not here: `index.html` names those.

macro_rules! texts {
    ($($name:ident),* $(,)?) => {
        /// A thing to say. Its name is its key in `www/locales/`, where `en.json` shows which values it takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        impl Text {
            /// The key of every text, in order.
            pub fn keys() -> impl Iterator<Item = &'static str> {
                concat!($(stringify!($name), " "),*).split_terminator(' ')
            }
        }
    };
}

texts! {
    SentenceGap, Title,

    // Controls
    ComputerAt, Easy, Medium, Hard, Unbeatable, Strongest, TwoPlayers, ByLink, Classic, Restart, PlayAgain, SendMove,
    SendResult, SendInvitation, BadColumns, BadRows, BadLine, Review, CloseReview, SeeWhy, TryNextLevel, CopyLink, LinkCopied, Reload, TryAgain,

    // The game
    You, Computer, FinalScore, YourTurn, TurnOf, Thinking, CannotMove, TapAgain, Rule, YouWin, ComputerWins, Wins,
    Tie, Friend, NumberedPlayer, ColourX, ColourO, FriendsTurn, FriendWins, MoveThenSend, BroughtBack,

    // The list of games
    OneMove, ManyMoves, GameDetail, DeleteGame, Won, Lost, SideWon, TheirTurn, NoGames, ListFull, Deleted, Restored,
    NothingNew, SomeDamaged, BadFile, FileUnreadable, FileTooLarge, FileNotOurs, FileNewer, FileCutShort,

    // For screen readers
    Empty, Both, NewGame, Undone, Redone, YouPlayed, ComputerPlayed, FriendPlayed, Played, Taken, WinningLine,

    // Squares on 3×3
    TopLeft, Top, TopRight, Left, Centre, Right, BottomLeft, Bottom, BottomRight, TheCentre, TheSide, TheCorner,

    // Hints
    HintWin, HintFork, HintForce, HintBlock, HintTooLate, HintHoldOut, HintStopFork, HintSafe, HintGuess, PlayAt,
    GuessAt,

    // Values
    WinIn, ValueTie, LoseIn, LooksGood, LooksEven, LooksBad, WinShort, TieShort, LoseShort, GoodShort, EvenShort,
    BadShort, ValuesKey,

    // Mistakes
    MissedWin, MissedBlock, MissedFork, AllowedFork, MissedForce, AllowedForce, MissedForceGuess,
    AllowedForceGuess, MissedPlainFork, AllowedPlainFork, Probably,

    // The rest of a review
    Mistake, LikelyMistake, NameMissedWin, NameMissedBlock, NameMissedFork, NameAllowedFork, NameMissedForce,
    NameAllowedForce, NotGraded, MoveWon, MoveWinning, MoveHolds, MoveAlreadyLost, MoveUnsure, Step, LineWins,
    LineTies, Answer, AnswerGuess, NobodyErred, YouNeverErred, NoMistakeFound, Retrying,

    // Puzzles
    PuzzleNumber, PlaceInChapter, FromYourGame, Again, Daily, DailyOneDay, DailyStreak, DaysRunning, Today,
    PuzzleRange, SolvedOf, NoPuzzle, Solved, LooksRight, Missed, Hopeless, FindWin, FindSafe, FindOnly,
    MakeLineNow, MakeLineWithin, YouAre, KeepGoing, NowFinish, Slower, MadeLine, Held, KeptWin, NotProven,
    MistakeWasEarlier, OnlyATie, ReplyWins, ReplyForks, ReplyForces, NoLine, ReplyBlocks, ReplyHolds,
    ReplyOutlasts, ReplyGuess, ChapterWin, AboutWin, ChapterBlock, AboutBlock, ChapterFork, AboutFork,
    ChapterStopFork, AboutStopFork, ChapterWider, AboutWider, ChapterChain, AboutChain, ChapterDefend,
    AboutDefend, ChapterLong, AboutLong, ChapterOpenFour, AboutOpenFour, ChapterFourThree, AboutFourThree,
    ChapterFours, AboutFours, ChapterThrees, AboutThrees, Done,

    // Notices
    OldLink, LinkBeside, CannotSave, SaveDamaged, SaveNewer, EngineOnPage, EngineFailed, NewBuild, NotLoaded, AfterCrash,

    // Why a link is refused
    BadLink, LinkTooLong, LinkRepeats, LinkBadBoard, LinkBadLine, LinkBadRules, LinkUnsuited, LinkBadOpponent,
    LinkBadSide, LinkBadName, LinkNotASquare, LinkOffBoard, LinkTaken, LinkAfterEnd,
}
