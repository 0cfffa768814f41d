//! Which words go on which parts of `index.html`.

use crate::words::Text::{self, *};

/// Selectors, and the text of the elements that they match.
pub const TEXTS: &[(&str, Text)] = &[
    ("title", Title),
    ("header h1", Title),
    ("#open-options", Options),
    ("[value=easy]", Easy),
    ("[value=medium]", Medium),
    ("[value=hard]", Hard),
    ("[value=friend]", TwoPlayers),
    ("[value=custom]", Custom),
    ("#custom-title", BoardSize),
    ("[for=columns]", Columns),
    ("[for=rows]", Rows),
    ("[for=line]", LineLength),
    ("#cancel-custom", Cancel),
    ("#custom .primary", Start),
    ("#name-tie", Ties),
    ("#undo", Undo),
    ("#redo", Redo),
    ("#restart", Restart),
    ("#options-title", Options),
    ("[for=side]", Side),
    ("[value=x]", SideX),
    ("[value=o]", SideO),
    ("[value=alternate]", SideAlternate),
    ("[for=marks]", Marks),
    ("[value=both]", MarksBoth),
    ("[value=colours]", MarksColours),
    ("[value=symbols]", MarksSymbols),
    ("[for=language]", Language),
    ("#share", Share),
    ("#boot h1", Title),
    ("#boot-crashed", Crashed),
    ("#reload", Reload),
    ("#quit", Quit),
    ("#close-options", Done),
    ("#quit-title", QuitTitle),
    ("#quit-warning", QuitWarning),
    ("#cancel-quit", Cancel),
    ("#confirm-quit", QuitConfirm),
];

/// Selectors, and the accessible names of elements that have no visible label.
pub const NAMES: &[(&str, Text)] =
    &[("#opponent", Opponent), ("#size", BoardSize), ("#squares", Board), ("#dismiss", Dismiss)];
