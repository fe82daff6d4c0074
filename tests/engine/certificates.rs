//! Certificates: true ones verify, and no damage makes a false one do so.

use crate::common::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::process::{Command, Output};
use tete_a_tete::internal::{Proven, verify};
use tete_a_tete::rules::*;

fn console(arguments: &str, file: &std::path::Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tete-a-tete-engine"));
    command.args(["--lang", "en"]).args(arguments.split_whitespace()).arg(file).output().unwrap()
}

fn certificate(question: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    assert!(console(&format!("solve {question} --threads 1 --proof"), &file).status.success());
    std::fs::read(file).unwrap()
}

#[test]
fn each_quick_empty_grid_verifies_with_its_known_value() {
    for (size, align) in Variant::all().map(|variant| (variant.size(), variant.align())) {
        if align == 5 && size >= 8 {
            continue;
        }
        let is_won = align == 3 && size >= 4 || align == 4 && size >= 6;
        let proof = certificate(&format!("grid --size {size} --align {align}"));
        let expected = (grid(size, align, ""), if is_won { Proven::Win } else { Proven::Draw });
        assert_eq!(verify(&proof[..]), Ok(expected), "{size} {align}");
    }
}

#[test]
fn positions_from_mid_game_verify() {
    let chance = &mut seeded(1);
    for case in 0..cases(90, 3000) as usize {
        let (size, align) = [(4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (7, 5)][case % 6];
        let mut position = grid(size, align, "");
        let mut moves = String::new();
        for _ in 0..usize::from(2 * align - 4) + case % 7 {
            let Some(&played) = position.moves().choose(chance) else { break };
            position = position.play(played).unwrap();
            moves = format!("{moves} {played}");
        }
        if position.outcome().is_none() {
            let proof = certificate(&format!("grid --size {size} --align {align} {moves}"));
            assert_eq!(verify(&proof[..]).map(|(proven, _)| proven), Ok(position), "{moves}");
        }
    }
}

#[test]
fn wins_with_quiet_moves_on_the_largest_grid_verify() {
    let proof = certificate("grid --size 9 --nodes 3000000 E4 A0 D3 A8");
    assert_eq!(verify(&proof[..]), Ok((grid(9, 5, "E4 A0 D3 A8"), Proven::Win)));
}

#[test]
fn with_no_proof_the_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept");
    std::fs::write(&file, "before").unwrap();
    let output = console("solve grid --size 9 --nodes 1000 --proof", &file);
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("No certificate"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), "before");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_book_with_a_gap_or_of_another_kind_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &std::fs::read("assets/book.bin").unwrap()[..221]).unwrap();
    assert_eq!(console("book check", file.path()).status.code(), Some(1));
    assert_eq!(console("book check", "Cargo.toml".as_ref()).status.code(), Some(2));
}

#[test]
fn no_damage_makes_the_checker_accept_something_false() {
    let questions = [
        "grid",
        "grid B1 A1",
        "grid B1 A1 A0",
        "sticks 2",
        "sticks 1",
        "grid --size 4 --align 4 A0 B1 A1 D3 C2 B0",
        "grid --size 4 --align 3 A0 A1 D3 D2 A3 A2 D0 D1",
    ];
    let proofs = questions.map(certificate);
    let chance = &mut seeded(1);
    let mut minimax = Minimax::default();
    let first = std::fs::read("tests/samples/v1/3x3-won.proof").unwrap();
    let proofs = [&proofs[..], &[first]].concat();
    let mut accepted = 0;
    let mut refused = 0;
    for case in 0..cases(30_000, 3_000_000) {
        let mut proof = proofs.choose(chance).unwrap().clone();
        let body = |proof: &[u8]| {
            proof.iter().enumerate().filter(|(_, byte)| **byte == b'\n').nth(1).unwrap().0 + 1
        };
        let at = chance.random_range(20..proof.len());
        let other = proofs.choose(chance).unwrap();
        match case % 6 {
            0 => proof.truncate(at),
            1 => proof[at] ^= 1 << chance.random_range(0..8),
            2 => proof[at] = chance.random_range(0..10),
            3 => proof = [&proof[..body(&proof)], &other[body(other)..]].concat(),
            4 => (0..2).for_each(|_| {
                let at = chance.random_range(29..body(&proof) - 5);
                proof[at] = *b".XO".choose(chance).unwrap();
            }),
            _ => {
                let head = &proof[..body(&proof)];
                let word = ["win", "draw", "loss"].choose(chance).unwrap();
                let value = head.iter().rposition(|&byte| byte == b' ').unwrap() + 1;
                proof = [&head[..value], word.as_bytes(), &proof[head.len() - 1..]].concat();
            }
        }
        let Ok((position, value)) = verify(&proof[..]) else {
            refused += 1;
            continue;
        };
        let truth = [Proven::Loss, Proven::Draw, Proven::Win]
            [(minimax.of_position(&position).signum() + 1) as usize];
        assert_eq!(value, truth, "{position:?}");
        accepted += 1;
    }
    assert!(accepted > 100 && refused > 10_000, "{accepted} {refused}");
}

#[test]
fn a_certificate_on_the_standard_output_has_it_to_itself() {
    let output = console("solve sticks --proof", "-".as_ref());
    assert_eq!(verify(&output.stdout[..]).map(|(_, value)| value), Ok(Proven::Win));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Best move: 1"));
}

#[test]
fn each_versions_samples_verify() {
    for (sample, position, value) in [
        ("v1/6x6k5", grid(6, 5, ""), Proven::Draw),
        ("v1/3x3-won", grid(3, 3, "B1 A1"), Proven::Win),
        ("v2/6x6k5", grid(6, 5, ""), Proven::Draw),
        ("v2/6x6k4", grid(6, 4, ""), Proven::Win),
    ] {
        let proof = std::fs::read(format!("tests/samples/{sample}.proof")).unwrap();
        assert_eq!(verify(&proof[..]), Ok((position, value)), "{sample}");
    }
}

#[test]
fn verify_prints_what_is_proven_or_exits_with_one() {
    let output = console("verify", "tests/samples/v1/6x6k5.proof".as_ref());
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "Verified: 6x6k5 is a draw");
    assert_eq!(console("verify", "Cargo.toml".as_ref()).status.code(), Some(1));
    for unreadable in ["nowhere", "tests"] {
        assert_eq!(console("verify", unreadable.as_ref()).status.code(), Some(2));
    }
}
