// A 3×3 player for the tests, written apart from the engine. A board is nine of "x", "o" and "".

export const SQUARES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

const free = (board) => [...board.keys()].filter((index) => !board[index]);
const turn = (board) => (free(board).length % 2 ? "x" : "o");

function outcome(board) {
  const winner = ["x", "o"].find((mark) => LINES.some((line) => [...line].every((i) => board[i] === mark)));
  return winner ? `${winner}-won` : free(board).length ? undefined : "tie";
}

/** The square with the best chance of ending in the state `goal`, against random replies. */
export function moveToward(goal, start) {
  const known = new Map();
  const options = (board) => free(board).map((index) => chance(board.with(index, turn(board))));
  function chance(board) {
    if (outcome(board)) return Number(outcome(board) === goal);
    if (!known.has(`${board}`)) {
      const all = options(board);
      const mean = all.reduce((a, b) => a + b) / all.length;
      known.set(`${board}`, turn(board) === turn(start) ? Math.max(...all) : mean);
    }
    return known.get(`${board}`);
  }
  const chances = options(start);
  return SQUARES[free(start)[chances.indexOf(Math.max(...chances))]];
}
