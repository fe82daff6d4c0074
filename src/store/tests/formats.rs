//! The formats round-trip, and survive how people treat files.

use crate::chance::{self, Chance};
use crate::engine::random_opening;
use crate::learn::{Finish, Machine, MachineKind};
use crate::notation::{Opened, code, file};
use crate::rules::{Ending, Game, LastStick, Position, Side, SticksRules, Variant};
use crate::store::*;
use crate::table::{ByPlayer, Contestant, Player, Round};
use crate::text::{Language, Text};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

pub fn random_game(chance: &mut Chance) -> Game {
    let last = *[LastStick::Loses, LastStick::Wins].choose(chance).unwrap();
    let mut game = Game::new(match chance.random_range(0..6) {
        0 | 1 => SticksRules::new(chance.random_range(2..=60), chance.random_range(2..=9), last)
            .unwrap()
            .into(),
        marks => Position::Grid(random_opening(
            Variant::all().choose(chance).unwrap(),
            marks - 2,
            chance,
        )),
    });
    for _ in 0..chance.random_range(0..60) {
        _ = game.position().moves().choose(chance).map(|&played| game.play(played));
    }
    if chance.random() {
        _ = game.end(
            *[Ending::AgreedDraw, Ending::Resigned(Side::First), Ending::Resigned(Side::Second)]
                .choose(chance)
                .unwrap(),
        );
    }
    game
}

pub fn code_of(bytes: impl AsRef<[u8]>) -> String {
    code::write(&file::read(bytes.as_ref()).unwrap().game)
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Text::new(Language::ENGLISH).unplayable(&file::read(bytes.as_ref()).unwrap_err())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_format_round_trips(seed: u64, name in r#"[a-zé日:;"'()\[\]\\{}][a-z ;()\[\]\\{}"]{0,20}[\]\\}a]"#) {
        let mut chance = chance::seeded(seed);
        let game = random_game(&mut chance);
        let names = [name.clone(), String::new()];
        prop_assert_eq!(&code::read(&code::write(&game)).unwrap().game, &game);
        let computers = [None, Some("hard".to_owned())];
        let written = file::write(&game, &names, &computers);
        prop_assert_eq!(file::read(written.as_bytes()), Ok(Opened { game: game.clone(), names: Some(names), computers, omissions: Vec::new() }));

        let mut people = People::default();
        let who = people.called(&name);
        let id = who.person.unwrap();
        let mut progress = Progress::default();
        progress.puzzles.solved = 3;
        people.apply(&Edit::Welcome(id, name.clone()));
        people.apply(&Edit::Progress(Some(id), [Progress::default(), progress].into()));
        let players = ByPlayer([who, Contestant::default()]);
        let round = Round::new(game.clone(), Some(Player::Two), players.into());
        if let Some(record) = Record::of(&round, jiff::Timestamp::now()) {
            prop_assert_eq!(Record::from_line(record.to_line().as_bytes()), Ok(record));
        }
        let round = round.at(chance.random_range(0..=game.steps()));
        let state = State { snapshot: Snapshot { rounds: vec![(round, true)], ..Snapshot::default() }, people };
        prop_assert_eq!(State::read(state.write().as_bytes()), (state, None));

        if file::extension(&game) == "sgf" {
            let sgf_parse::GameTree::Unknown(root) = sgf_parse::parse(&written).unwrap().remove(0) else { panic!("read as Go") };
            prop_assert_eq!(root.main_variation().count(), game.moves().len() + 1);
            prop_assert_eq!(root.get_property("PB"), Some(&sgf_parse::unknown_game::Prop::PB(name.as_str().into())));
        }
    }
}

#[test]
fn files_as_people_have_them_give_the_same_game() {
    let clean = "(;FF[4]GM[4]SZ[9]PB[Zoé];B[ba];W[ee])";
    let utf16 = |bytes: fn(u16) -> [u8; 2], bom: &str| {
        format!("{bom}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let latin1 = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    for bytes in [
        clean.into(),
        "\u{feff}(\r\n;FF[4]GM[4]SZ[9:9]PB[Zoé]\r\n;B[ba]C[a \\] and a ( ;W[aa\\]]\r\n;W [ee])\r\n".into(),
        "Hello (see below) (;-)\n(;GaMe[4]SiZe[9]PB[Zo\\\r\né];B[ba](;W[ee])(;W[aa];B[bb]))(;GM[1])".into(),
        "(;GM[4]SZ[9]CA[ISO-8859-1]PB[Zoé]RE[?];B[ba];W[ee])".into(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        latin1(clean),
        latin1(&clean.replace("FF[4]", "CA[UTF-8]")),
    ] {
        assert_eq!(code_of(&bytes), "9x9k5 A1 E4", "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(file::read(&bytes).unwrap().names.unwrap()[0], "Zoé");
    }
    assert_eq!(
        code_of("(;GM[4]SZ[4]AB[aa:ba]AW[cc]RE[W+Resign];W[dd])"),
        "4x4k4 x=A0 x=A1 o=C2 D3 resign=first"
    );
}

#[test]
fn codes_survive_chat_and_mail() {
    for code in [
        "5×5 K4 : c2, b1, d3",
        "«\u{a0}5X5K4\u{a0}C2\u{202f}B1  D3\u{a0}»",
        "> \"5 x 5 k 4 C2\r\n> B1\u{200b} D3\".",
    ] {
        assert_eq!(code_of(code), "5x5k4 C2 B1 D3");
    }
    assert_eq!(code_of("Sticks 21, MAX4, lastwins, 1, 3"), "sticks 21 max4 lastwins 1 3");
    assert_eq!(code_of("'sticks 18 1 3 2'"), "sticks 18 1 3 2");
}

#[test]
fn a_code_is_found_in_a_message_and_the_numbers_of_moves_are_not_moves() {
    for (message, code) in [
        ("Here is my game: 5x5k4 C2 B1", "5x5k4 C2 B1"),
        ("5x5k4 C2 B1?", "5x5k4 C2 B1"),
        ("5x5k4 C2 B1…", "5x5k4 C2 B1"),
        ("Salut 🙂 (5x5k4 C2-B1)🎉", "5x5k4 C2 B1"),
        ("At 10:30 I lost this 5x5 game: 5x5k4 C2 B1.", "5x5k4 C2 B1"),
        ("sticks 18 1. 3 2 2. 1 3", "sticks 18 3 2 1 3"),
        ("sticks 18: 1) 3 2) 2 3) 1.", "sticks 18 3 2 1"),
        ("3x3 1. B1 A0 2. A2 C0", "3x3k3 B1 A0 A2 C0"),
        ("3x3 1.B1 A0 2.A2", "3x3k3 B1 A0 A2"),
        ("18 sticks 1 3", "sticks 18 1 3"),
        ("game 2: bâtonnets 18 1 3", "sticks 18 1 3"),
        ("BA\u{302}TONNETS 18 (1 3) draw!", "sticks 18 1 3 draw"),
    ] {
        assert_eq!((code_of(message).as_str(), told(message).as_str()), (code, ""), "{message}");
    }
}

pub fn told(file: &str) -> String {
    Text::new(Language::ENGLISH).omissions(&file::read(file.as_bytes()).unwrap().omissions)
}

#[test]
fn whatever_is_dropped_is_told() {
    for (file, code, notice) in [
        (
            "(;GM[4]SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])",
            "3x3k3 A0 B0 A1 B1 A2",
            "after the end",
        ),
        ("(;GM[4]SZ[3]RE[B+];B[aa])", "3x3k3 A0", "B+, is not"),
        (
            "(;GM[4]SZ[3]RE[W+R];B[aa];W[ab];B[ba];W[bb];B[ca])",
            "3x3k3 A0 B0 A1 B1 A2",
            "W+R, is not",
        ),
        ("(;GM[4]SZ[3];B[aa])\n(;GM[4]SZ[3];B[bb])", "3x3k3 A0", "several games"),
        ("(;GM[4]SZ[3](;B[aa])(;B[bb]))", "3x3k3 A0", "variations"),
        ("(;GM[4]SZ[3];B[aa]C[oops])", "3x3k3 A0", "comments"),
        ("(;GM[4]SZ[3]PB[Maximilien de Robespierre fils])", "3x3k3", "cut to 24"),
        ("3x3 A0 what would you play", "3x3k3 A0", "“what would you play”"),
        ("3x3 A0 draw?", "3x3k3 A0", "“draw”"),
    ] {
        assert_eq!(code_of(file), code);
        assert!(told(file).contains(notice), "{file}: {}", told(file));
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause_and_place() {
    for (file, cause) in [
        ("(;GM[4]SZ[15])", "too large: 9×9 is the most"),
        ("(;GM[4];B[aa])", "15×15, is too large"),
        ("(;GM[4]SZ[9:7])", "9×7"),
        ("(;GM[1]SZ[9])", "a game of Go"),
        ("(;GM[4]SZ[9]KR[x])", "KR[x]"),
        ("(;GM[4]SZ[9];B[aa];B[bb])", "move 2 is played out of turn"),
        ("(;GM[4]SZ[9];B[aa];W[aa])", "Move 2, A0: A0 is already taken"),
        ("(;GM[4]SZ[9];B[aa];AE[aa])", "after move 1"),
        ("(;GM[4]SZ[9]AW[aa])", "0 X and 1 O"),
        ("(;GM[4]SZ[9]\n;B[aa\n", "line 2"),
        ("3x3k3 B1 B1", "Move 2, B1: B1 is already taken"),
        ("sticks 999", "from 2 to 60"),
        ("{\"version\": 2}", "newer version"),
        ("", "not a game"),
        ("5x5k4 C2 B1 Z9 D3", "Move 3, Z9"),
        ("5x5k4 C2 then D3", "“D3” could be part of the game"),
        ("C2 5x5k4 B1", "“C2” could be part of the game"),
        ("3x3 A0 draw or not?", "“draw” could be part of the game"),
        ("B1 A0 A2", "looks like “5x5k4 C2 B1”"),
        ("3x3 A0 or 3x3 B1", "several game codes"),
        ("sticks 18 1. 3. 2", "could be a take or a move's number"),
        ("sticks 18 1: 3 2 2: 1 3", "could be a take or a move's number"),
        ("sticks 18 1.3", "could be a take or a move's number"),
        ("(;GM[4]SZ[3]AB[aa][ba]AW[ab][bb]PL[W])", "gives the move to O"),
        ("(;GM[4]SZ[9];B[aa];W[])", "move 2 is a pass"),
        ("(;GM[4]SZ[9];B[aa];W[tt])", "move 2 is a pass"),
        ("(;GM[1]SZ[15];B[hh])", "15×15"),
        ("(;GM[5]SZ[15];B[hh])", "15×15"),
        ("(;GM[1]SZ[19])", "a game of Go"),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0\n", ".psq"),
    ] {
        assert!(refusal(file).contains(cause), "{file}: {}", refusal(file));
    }
    assert!(
        refusal(include_bytes!("../../../assets/icons/32.png")).starts_with("that is not a game")
    );
    assert!(refusal(vec![b' '; (16 << 20) + 1]).contains("16 MiB"));
    let nested = |depth| format!("(;GM[4]SZ[9]{}{}", "(;C[]".repeat(depth - 1), ")".repeat(depth));
    assert!(
        file::read(nested(1000).as_bytes()).is_ok() && refusal(nested(1001)).contains("1,000 deep")
    );
}

#[test]
fn a_machine_comes_back_whole_and_its_curve_is_a_table() {
    let mut machine = Machine::new(MachineKind::Matchboxes, 7);
    machine.tokens[5][0] = 41;
    for finish in [Finish::Lost, Finish::Won, Finish::Drawn] {
        machine.count(finish);
    }
    let machines = vec![Machine::new(MachineKind::Cups, 1), machine];
    assert_eq!(lesson::read(lesson::write(&machines).as_bytes()), (machines.clone(), None));
    let titles = ["n", "w", "d", "l"].map(str::to_owned);
    assert_eq!(
        curve_csv(&machines[1], &titles, ';'),
        "\u{feff}n;w;d;l\r\n1;0;0;1\r\n2;1;0;1\r\n3;1;1;1\r\n"
    );
}
