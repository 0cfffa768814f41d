use std::array::from_fn;
use std::collections::HashMap;
use std::ops::Range;

use tictac_rules::{DIRECTIONS, Mark, Position, Rules, Square, Variant};

use super::features::Features;
use super::lines::Lines;
use super::weights::{CHANNELS, GATES, HIDDEN, POLICY, TRUNK, VALUE, WIDTH, start_of};
use super::{FILES, Network, file_for, shipped};
use crate::Rng;
use crate::search::board::{Board, spot};
use crate::search::evaluator::Move;
use crate::testing::random_position;

const LANES: usize = 2 * GATES;

/// A free square's vector, and the name and the gates of each track that it is on.
struct Free {
    vector: [i32; WIDTH - LANES],
    tracks: [((usize, i8), [i32; LANES]); 4],
}

fn weight(rules: Rules, side: Mark, index: usize) -> i32 {
    let file = FILES[file_for(rules)];
    file[start_of(side, file.len()) + index].cast_signed().into()
}

fn high_half(a: i32, b: i32) -> i32 {
    (a * b + (1 << 14)) >> 15
}

fn free_squares(position: &Position, features: &Features) -> Vec<Free> {
    let (rules, turn, mut lines) = (position.rules(), position.turn(), Lines::new(position.rules()));
    for square in rules.squares() {
        position.mark(square).inspect(|&mark| lines.place(spot(square), mark, |_, _, _| {}));
    }
    let line = |row: u16| -> [i32; WIDTH] {
        let views = [turn, turn.other()].map(|side| (side, features.of(row.into(), side)));
        from_fn(|lane| {
            let (side, features) = &views[lane % 2];
            features.iter().map(|feature| weight(rules, *side, feature * CHANNELS + lane / 2)).sum()
        })
    };
    let free = |square: Square| {
        let lines = lines.sight(spot(square))?.rows.map(line);
        let vector = from_fn(|lane| {
            let sum = lines.iter().map(|line| line[lane]).sum::<i32>().max(0);
            if lane < LANES { sum } else { high_half(16 * sum, 16 * sum) }
        });
        let tracks = from_fn(|direction| {
            let (right, down) = DIRECTIONS[direction];
            let name = (direction, square.column() as i8 * down - square.row() as i8 * right);
            (name, from_fn(|lane| (lines[direction][WIDTH - LANES + lane] + 2) >> 2))
        });
        Some(Free { vector, tracks })
    };
    rules.squares().filter_map(free).collect()
}

/// The value and each free square's promise, from nothing but the file and the position, one number at a time.
fn plainly(position: &Position, features: &Features) -> (i32, Vec<i32>) {
    let (squares, mut tracks) = (free_squares(position, features), HashMap::<_, [i32; LANES]>::new());
    for square in &squares {
        for (name, gates) in square.tracks {
            let track = tracks.entry(name).or_default();
            (0..LANES).for_each(|lane| track[lane] += square.vector[lane] * gates[lane]);
        }
    }
    let weight = |index| weight(position.rules(), position.turn(), index);
    let layer = |part: Range<usize>, inputs: &[i32], bits: i32, least: i32| -> Vec<i32> {
        let outputs = part.len() / (inputs.len() + 1);
        let inputs = || inputs.iter().copied().chain([1 << bits]).enumerate();
        let output =
            |n| inputs().map(|(row, input)| input * weight(part.start + row * outputs + n)).sum::<i32>();
        (0..outputs).map(|n| (output(n) >> (bits - 2)).max(least)).collect()
    };
    let dot = |a: &[i32], b: &[i32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i32>() >> 4;

    let board = (0..WIDTH - LANES).map(|lane| squares.iter().map(|square| square.vector[lane]).sum());
    let squared =
        (0..LANES).map(|lane| tracks.values().map(|track| high_half(track[lane], track[lane])).sum());
    let squared = squared.map(|sum: i32| sum.min(i16::MAX.into()));
    let trunk = layer(TRUNK, &board.chain(squared).collect::<Vec<_>>(), 10, 0);
    let (hidden, judge) = (layer(HIDDEN, &trunk, 8, 0), layer(POLICY, &trunk, 8, i32::MIN));
    let promise = |square: &Free| {
        let gathered: [i32; LANES] = from_fn(|lane| {
            square.tracks.iter().map(|(name, gates)| high_half(tracks[name][lane], 64 * gates[lane])).sum()
        });
        (dot(&[&square.vector[..], &gathered].concat(), &judge) * 32) >> 10
    };
    let value = (dot(&hidden, &VALUE.map(weight).collect::<Vec<_>>()) * 800) >> 10;
    (value, squares.iter().map(promise).collect())
}

fn quickly(board: &mut Board, position: &Position) -> (i32, Vec<i32>) {
    let free = position.rules().squares().filter(|&square| position.mark(square).is_none());
    let mut moves: Vec<_> = free.map(|square| Move { spot: spot(square), promise: 0 }).collect();
    board.rate(&mut moves);
    (board.evaluate(), moves.iter().map(|candidate| candidate.promise).collect())
}

fn board(rules: Rules) -> Board {
    Board::new(rules, Box::new(Network::new(rules, shipped(rules))))
}

/// The large board also shows that no sum wraps with a hundred stones.
#[test]
fn simd_and_updating_move_by_move_give_the_plain_numbers() {
    let (mut rng, features) = (Rng::new(1), Features::default());
    for (columns, rows, variant, free) in [
        (9, 9, Variant::Classic, 60),
        (15, 15, Variant::Renju, 200),
        (12, 9, Variant::Exact, 50),
        (20, 20, Variant::Classic, 300),
        (20, 20, Variant::Caro, 300),
    ] {
        let rules = Rules::new(columns, rows, 5).unwrap().with_variant(variant).unwrap();
        let (mut board, mut line) = (board(rules), vec![random_position(rules, free, &mut rng)]);
        let mut played = Vec::new();
        board.load(&line[0]);
        for _ in 0..30 {
            let position = line[line.len() - 1].clone();
            if rng.below(2) == 0 {
                assert_eq!(quickly(&mut board, &position), plainly(&position, &features));
            }
            let quiet = position.moves_where(|square| position.after(square).outcome().is_none());
            if let Some(last) = played.pop_if(|_| rng.below(3) == 0) {
                board.take_back(last);
                line.pop();
            } else if let Some(square) = rng.pick(&quiet) {
                board.play(spot(square));
                played.push(spot(square));
                line.push(position.after(square));
            }
        }
    }
}

#[test]
fn turning_mirroring_or_swapping_sides_changes_no_value() {
    let (mut rng, rules) = (Rng::new(2), Rules::new(11, 11, 5).unwrap());
    let (mut board, mut moves) = (board(rules), rules.squares().collect::<Vec<_>>());
    for _ in 0..10 {
        moves.sort_by_cached_key(|_| rng.bits());
        let mut value = |image: fn(u8, u8) -> (u8, u8), first: Mark| {
            board.load(&Position::new(rules));
            board.turn = first;
            for square in &moves[..20] {
                let (column, row) = image(square.column(), square.row());
                board.play(spot(Square::at(column, row)));
            }
            board.evaluate()
        };
        let plain = value(|x, y| (x, y), Mark::X);
        assert_eq!(
            [
                value(|x, y| (10 - x, y), Mark::X),
                value(|x, y| (y, x), Mark::X),
                value(|x, y| (x, y), Mark::O)
            ],
            [plain; 3]
        );
        assert_ne!(plain, value(|x, y| (x, (y + 5) % 11), Mark::X));
    }
}
