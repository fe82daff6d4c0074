//! What people paste is the game that they meant or a refusal, and never another game.

use super::formats::{code_of, random_game, refusal, told};
use crate::chance::{self, Chance};
use crate::notation::{Omission, code, file};
use crate::rules::{Game, Position};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use sgf_parse::{GameTree, SgfProp};

const CHAT: [&str; 30] = [
    "",
    "Hi!",
    "look:",
    "what do you think?",
    "<3",
    ":3",
    ":-)",
    "🙂",
    "Léa, 3e B",
    "see you at 2",
    "à 5 h",
    "game 2",
    "At 10:30",
    "I won 3 in a row",
    "up to 4 players",
    "jusqu'à 4 h",
    "the last one wins",
    "it was a draw",
    "a draw?",
    "draw soon",
    "room B2",
    "on A4 paper",
    "+1",
    "#2",
    "3/4",
    "(again)",
    "Sent from my phone",
    "max 2 hours",
    "not 3x3",
    "> you wrote",
];

/// A code cut into the parts that can change places.
fn parts_of(game: &Game) -> Vec<String> {
    let written = code::write(game);
    let mut words: Vec<String> = written.split(' ').map(str::to_owned).collect();
    let ending = game.ending().and_then(|_| words.pop());
    let moves = words.split_off(words.len() - game.moves().len()).join(" ");
    let mut parts = match words[0].split_once('k').filter(|_| words[0] != "sticks") {
        Some((size, align)) => [&[size.to_owned(), format!("k{align}")], &words[1..]].concat(),
        None => [&[words[..2].join(" ")], &words[2..]].concat(),
    };
    parts.push(moves);
    parts.extend(ending);
    parts
}

#[test]
fn a_code_in_chat_or_out_of_order_is_that_game_or_a_refusal() {
    let mut opened = 0;
    for seed in 0..20_000 {
        let chance = &mut chance::seeded(seed);
        let game = random_game(chance);
        let game = if chance.random() {
            game.up_to(chance.random_range(0..4).min(game.steps()))
        } else {
            game
        };
        let mut parts = parts_of(&game);
        if seed % 2 == 0 {
            parts.shuffle(chance);
        }
        let [before, after] = [(); 2].map(|()| *CHAT.choose(chance).unwrap());
        let gap = *[" ", "\n", ". ", ", ", "! "].choose(chance).unwrap();
        let message = format!("{before} {}{gap}{after}", parts.join(" "));
        // These are a code and nothing else: a rule that stands by the start is part of it.
        let is_a_rule =
            ["up to", "jusqu", "the last", "max"].iter().any(|rule| after.starts_with(rule));
        if let (Position::Sticks(_), true, true) =
            (game.start(), game.moves().is_empty(), is_a_rule)
        {
            continue;
        }
        if let Ok(read) = code::read(&message) {
            assert_eq!(code::write(&read.game), code::write(&game), "{message:?}");
            opened += 1;
        }
    }
    assert!(opened > 4000, "{opened}");
}

#[test]
fn what_used_to_be_misread_is_the_game_meant() {
    for (message, meant) in [
        ("sticks 18 3 1 <3", "sticks 18 3 1"),
        ("5x5k4 C2 B1 draw?", "5x5k4 C2 B1"),
        ("k3 5x5 C2 B1", "5x5k3 C2 B1"),
        ("lastwins sticks 21 2", "sticks 21 lastwins 2"),
        ("4 in a row on 7x7: D3 C2", "7x7k4 D3 C2"),
        ("5x5k4 C2 B1\nLéa, 3e B", "5x5k4 C2 B1"),
        ("sticks 18 3 1\nLéa, 3e B", "sticks 18 3 1"),
        ("game 2 sticks 9 1 3", "sticks 9 1 3"),
        ("(;GM[4]SZ[3]AB[ba:aa]AW[cc])", "3x3k3 x=A0 x=A1 o=C2"),
        ("(;GM[4]SZ[3]AB[];B[aa])", "3x3k3 A0"),
        (r#"{"version": 1.0, "game": "sticks 9 1"}"#, "sticks 9 1"),
        (r#"{"version": "1", "game": "sticks 9 1"}"#, "sticks 9 1"),
    ] {
        assert_eq!(code_of(message), meant, "{message}");
    }
    assert!(refusal("3x3 A1 B2 A2 C3 A3").contains("columns go from 0 to 2"));
    assert!(refusal("sticks 18 3 1 see you at 2").contains("“2” could be part of the game"));
    assert!(refusal("(;GM[4]SZ[3]AB[ca:aa])").contains("3 X and 0 O"));
    assert!(told("(;GM[4]SZ[3];B[bb]);W[aa];B[cc])").contains(";W[aa];B[cc]"));
    assert!(told("(;GM[4]SZ[3]RE[B+T];B[aa])").contains("X won on time"));
}

/// An SGF with comments, side lines and line breaks, and maybe with a slip of the hand.
fn dressed(game: &Game, chance: &mut Chance) -> String {
    let plain = file::write(game, &Default::default(), &Default::default());
    let mut nodes = plain.trim().trim_start_matches("(;").trim_end_matches(')').split(';');
    let mut sgf = format!("(;{}", nodes.next().unwrap());
    let mut closing = String::from(")");
    for node in nodes {
        if chance.random_bool(0.1) {
            sgf += "(";
            closing.insert_str(0, ")(;B[aa];W[bb])");
        }
        sgf +=
            &format!(";{node}{}", ["", "", "\r\n", " ", r"C[;B[aa\]) (]"].choose(chance).unwrap());
    }
    sgf += &closing;
    let at = chance.random_range(0..sgf.len());
    match chance.random_range(0..4) {
        0 => sgf.insert(at, *[')', '(', ';', ']', '['].choose(chance).unwrap()),
        1 if "();".contains(&sgf[at..=at]) => drop(sgf.remove(at)),
        _ => {}
    }
    sgf
}

#[test]
fn an_sgf_has_the_main_line_that_sgf_parse_finds_or_says_what_is_missing() {
    let is_told = |omission: &Omission| {
        matches!(omission, Omission::MovesAfterTheEnd | Omission::TextAfter(_))
    };
    let mut compared = 0;
    for seed in 0..3000 {
        let chance = &mut chance::seeded(seed);
        let game = random_game(chance);
        if file::extension(&game) != "sgf" {
            continue;
        }
        let sgf = dressed(&game, chance);
        let Ok(opened) = file::read(sgf.as_bytes()) else { continue };
        let ours: Vec<_> = opened.game.moves().iter().filter_map(|played| played.cell()).collect();
        let ours: Vec<_> = ours
            .iter()
            .map(|cell| {
                format!("[{}{}]", char::from(b'a' + cell.column()), char::from(b'a' + cell.row()))
            })
            .collect();
        if let Some(GameTree::Unknown(root)) =
            sgf_parse::parse(&sgf).ok().and_then(|trees| trees.into_iter().next())
        {
            let moves = root
                .main_variation()
                .flat_map(|node| node.properties())
                .filter(|property| ["B", "W"].contains(&property.identifier().as_str()));
            let theirs: Vec<_> = moves.map(|played| played.to_string()[1..].to_owned()).collect();
            assert!(ours == theirs || opened.omissions.iter().any(is_told), "{sgf}");
            compared += 1;
        } else {
            assert!(opened.game.moves() == game.moves() || !opened.omissions.is_empty(), "{sgf}");
        }
    }
    assert!(compared > 1000, "{compared}");
}
