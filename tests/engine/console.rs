//! `tete-a-tete-engine`, as scripts and tournament managers use it.

use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tete-a-tete-engine");

/// A path as one word of a command, since the folder for temporary files may have spaces.
fn word(path: &Path) -> String {
    path.display().to_string().replace(' ', "%20")
}

pub fn run(arguments: &str, input: &[u8]) -> Output {
    let whole = |word: &str| word.replace("SELF", PROGRAM).replace("%20", " ");
    let mut command = Command::new(PROGRAM);
    command.args(["--lang", "en"]).args(arguments.split_whitespace().map(whole));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn lines(arguments: &str, input: &[u8]) -> Vec<String> {
    let output = run(arguments, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

pub fn answer(arguments: &str) -> Value {
    serde_json::from_str(&lines(&format!("{arguments} --json"), b"").concat()).unwrap()
}

#[test]
fn analyse_gives_each_move_in_json() {
    let entry = |played, value, plies| json!({"move": played, "value": value, "plies": plies});
    assert_eq!(
        answer("analyse sticks --count 6 2"),
        json!({"status": "playing", "to_move": "second", "winner": null, "value": "win", "best": "3",
               "moves": [entry("1", "loss", 3), entry("2", "loss", 3), entry("3", "win", 2)]})
    );
    assert_eq!(
        answer("analyse grid --size 3 --align 3 A0 B0 A1 B1 A2"),
        json!({"status": "won", "to_move": null, "winner": "first", "value": null, "best": null, "moves": []})
    );
    let open = answer("analyse grid --size 9 --nodes 2000");
    assert!(
        open["value"] == "unknown"
            && open["moves"][0]["plies"].is_null()
            && open["moves"][0]["estimate"].is_number()
    );
}

#[test]
fn solve_and_move_answer_and_plain_text_reads_well() {
    assert_eq!(answer("solve grid --size 5 --align 4 --threads 2 --memory-mib 1")["value"], "draw");
    assert_eq!(lines("move grid --level medium --seed 1 a0 b0 a1", b""), ["A2"]);
    assert_eq!(lines("move sticks --last-wins", b""), ["2"]);
    assert_eq!(
        lines("analyse grid A0 B0 A1 B1", b"")[0],
        "For X, to move: wins in 1 move. Best move: A2"
    );
}

#[test]
fn bad_arguments_get_their_cause_and_exit_2() {
    for (arguments, cause) in [
        ("analyse grid B1 B1", "Move 2, B1: B1 is already taken"),
        ("analyse grid --size 10", "from 3×3 to 9×9"),
        ("solve grid --size 4 --align 5", "marks in a row"),
        ("analyse sticks 4", "Move 1, 4: Not allowed"),
        ("analyse sticks --size 4", "are for the grid"),
        ("move sticks --count 2 2", "The game is over"),
        ("move grid --level genius", "easy, medium, hard, expert, or step1 to step12"),
        ("analyse grid --threads 0", "--threads"),
        ("match grid expert ./nobody", "neither a level nor a program"),
    ] {
        let output = run(arguments, b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && message.contains(cause),
            "{arguments}: {message}"
        );
    }
}

#[test]
fn a_match_swaps_colours_and_drives_outside_programs() {
    let tally = answer("match sticks --openings 3 expert expert");
    assert_eq!(
        tally,
        json!({"wins": 3, "draws": 0, "losses": 3, "score": 0.5, "error": 0.0, "pairs_won": 0, "pairs_lost": 0})
    );
    let uneven = answer("match grid --size 6 --openings 2 --nodes 20000 expert easy");
    assert_eq!([&uneven["pairs_won"], &uneven["pairs_lost"]], [2, 0]);
    assert_eq!(
        answer("match grid --size 3 --openings 2 --opening-moves 1 --time-ms 5000 expert SELF")["draws"],
        4
    );
}

/// As O it is lost, and its search for a safe move must not cost it the moves that set traps.
#[test]
fn expert_still_beats_hard_from_the_losing_side() {
    let tally = answer("match grid --size 6 --openings 30 --nodes 20000 --threads 1 expert hard");
    assert!(tally["pairs_won"].as_u64() >= Some(18), "{tally}");
}

#[test]
fn the_gomocup_protocol_plays() {
    let script = "INFO timeout_turn 0\r\nABOUT\r\nSTART 9\r\nBOARD\r\n0,1,2\r\n1,1,2\r\n2,1,2\r\n3,1,2\r\n\
        8,8,1\r\n8,6,1\r\n6,8,1\r\nDONE\r\nTAKEBACK 4,1\r\nTAKEBACK 3,1\r\nturn 3,1\r\nRESTART\r\nEND\r\nABOUT\r\n";
    let replies = lines("", script.as_bytes());
    assert!(replies[0].starts_with("name=\"tete-a-tete\", version=\""));
    assert_eq!(replies[1..], ["OK", "4,1", "OK", "OK", "4,1", "OK"]);
}

#[test]
fn malformed_protocol_lines_get_an_error_and_play_goes_on() {
    let script = [
        &b"BEGIN\nSTART 15\nSTART x\nSTART 3\nTURN 9,9\nTURN a\nTAKEBACK 0,0\nBOARD\n0,0,7\n1,1,1\nDONE\n"[..],
        b"BOARD\n0,0,1\n0,0,2\nDONE\nINFO\nINFO rule x\n\xff\xfe\n",
        &[b'A'; 10_000],
        b"\nTURN 0,0\nTURN 0,0\nINFO rule 4\nBEGIN",
    ];
    let replies = lines("", &script.concat());
    let kinds: Vec<&str> = replies.iter().map(|reply| reply.split(' ').next().unwrap()).collect();
    assert_eq!(
        kinds.join(" "),
        "ERROR ERROR ERROR OK ERROR ERROR ERROR ERROR ERROR UNKNOWN UNKNOWN 1,1 ERROR ERROR"
    );
}

#[test]
fn analyse_reads_saved_games() {
    assert_eq!(answer("analyse --file tests/samples/v1/resigned.sgf")["winner"], "first");
    assert_eq!(answer("analyse --file tests/samples/v1/game.sticks")["to_move"], "first");
    let output = run("analyse --file assets/icons/32.png", b"");
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"assets/icons/32.png: that is not a game"));
}

#[test]
fn a_match_warns_when_a_gomocup_program_cannot_know_the_rule() {
    let output = run("match grid --size 5 --openings 1 --time-ms 5 easy SELF", b"");
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("It will play for 5")
    );
}

#[test]
fn protocol_errors_are_english_ascii_in_any_language() {
    let mut child = Command::new(PROGRAM)
        .args(["--lang", "fr"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"START 15\r").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"ERROR The grid goes from 3x3 to 9x9\n");
}

#[test]
#[cfg(unix)]
fn an_outside_program_may_suggest_and_end_lines_with_cr_and_is_told_to_end() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    let program = home.path().join("pbrain");
    let log = home.path().join("log");
    // It plays the first cell that nobody has named.
    let script = r#"#!/bin/sh
taken=
while IFS= read -r line; do
    printf '%s\n' "$line" >>"${0%/*}/log"
    case $line in
    START*) printf 'OK\r' ;;
    PLAY*) printf '%s\r' "$cell" ;;
    [0-9]*) taken="$taken ${line%,*}" ;;
    BEGIN* | TURN* | DONE*)
        taken="$taken $line"
        for cell in 0,0 1,0 2,0 0,1 1,1 2,1 0,2 1,2 2,2; do case $taken in *$cell*) ;; *) break ;; esac; done
        taken="$taken $cell"
        printf 'MESSAGE hello\rSUGGEST %s\r' "$cell" ;;
    esac
done
"#;
    std::fs::write(&program, script).unwrap();
    std::fs::set_permissions(&program, std::fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(answer(&format!("match grid --openings 1 expert {}", word(&program)))["losses"], 0);
    let log = std::fs::read_to_string(log).unwrap();
    assert_eq!(
        (log.matches("END\r\n").count(), log.matches('\n').count()),
        (2, log.matches("\r\n").count())
    );
}

#[test]
fn continuous_play_is_refused_and_the_lines_of_swap2_get_one_answer() {
    let replies = lines("", b"START 9\nSWAP2BOARD\n4,4\n3,3\nDONE\nINFO rule 2\nBEGIN\n");
    let kinds: Vec<_> = replies.iter().map(|reply| reply.split(' ').next().unwrap()).collect();
    assert_eq!(kinds, ["OK", "UNKNOWN", "ERROR"]);
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_failure() {
    for arguments in ["move sticks", "analyse grid --json", "--help", "--licences"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = Command::new(PROGRAM)
            .arg("--lang=en")
            .args(arguments.split(' '))
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("the disk is full"), "{output:?}");
    }
}

#[test]
fn a_wrong_argument_is_explained_in_french_and_quoted_as_it_was_typed() {
    for (arguments, cause) in [
        ("move --fast", "argument inattendu '--fast'"),
        ("move grid --levle easy", "Vouliez-vous dire '--level'"),
        ("solv", "commande inconnue 'solv'"),
        ("move Milliseconds", "'Milliseconds' pour '[GAME]' : il faut grid ou sticks"),
        ("move grid --level best", "ou de step1 à step12"),
        ("move grid --threads 0", "de 1 à 256"),
        ("move grid --nodes x", "un nombre entier"),
        ("move grid --nodes", "il faut une valeur pour '--nodes <N>'"),
        ("move grid --seed 1 --seed 2", "qu'une fois"),
        ("check grid . --json --csv", "'--json' ne peut pas aller avec '--csv'"),
        ("verify", "il manque ces arguments : <FILE>"),
    ] {
        let mut program = Command::new(PROGRAM);
        let output = program.arg("--lang=fr").args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(message.starts_with("erreur : ") && message.contains(cause), "{message}");
    }
}

#[test]
fn from_step_nine_up_a_lone_open_three_is_blocked() {
    for step in 9..=11 {
        for seed in 0..10 {
            let played = lines(
                &format!("move grid --size 9 --level step{step} --seed {seed} D5 D4 E5 C4 F5"),
                b"",
            );
            assert!(
                ["C5", "G5"].contains(&played[0].as_str()),
                "step {step}, seed {seed}: {played:?}"
            );
        }
    }
}

#[test]
fn a_certificate_with_unknown_marks_is_refused() {
    let proof = std::fs::read("tests/samples/v1/3x3-won.proof").unwrap();
    let mut marked = proof.clone();
    marked[proof.iter().position(|&byte| byte == b'.').unwrap()] = b'?';
    assert_eq!(
        [proof, marked].map(|bytes| run("verify -", &bytes).status.code()),
        [Some(0), Some(1)]
    );
}

#[test]
fn a_match_plays_a_set_of_openings_until_its_sequential_test_can_tell() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.txt");
    let set = lines("openings --tries 80 step3 step6", b"");
    assert!((20..70).contains(&set.len()), "{set:?}");
    std::fs::write(&file, format!("\u{feff}{}\r\n\r\n", set.join("\r\n"))).unwrap();
    let play = |rest: &str| answer(&format!("match grid --size 9 --from {} {rest}", word(&file)));
    let games = |tally: &Value| ["wins", "draws", "losses"].map(|end| tally[end].as_u64().unwrap());
    assert_eq!(games(&play("hard easy")).iter().sum::<u64>(), 2 * set.len() as u64);
    for (players, finding) in [("hard easy", "stronger"), ("easy hard", "not_stronger")] {
        let tally = play(&format!("--sequential 2 {players}"));
        assert_eq!(tally["sequential"], finding);
        assert!(games(&tally).iter().sum::<u64>() < 2 * set.len() as u64, "{tally}");
    }
    assert_eq!(play("--sequential 1.01 hard easy")["sequential"], "undecided");
}

#[test]
fn a_set_of_openings_is_refused_at_the_line_that_cannot_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.txt");
    for (set, cause) in [
        ("\n", "no opening"),
        ("3x3k3 B1\n\n9x9k5 E4", "line 3: This game doesn't start"),
        ("3x3k3 B1 B1", "line 1: "),
        ("3x3k3 A0 B0 A1 B1 A2", "line 1: The game is over"),
    ] {
        std::fs::write(&file, set).unwrap();
        let output = run(&format!("match grid --from {} easy easy", word(&file)), b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{set}: {message}");
    }
}
