use super::super::evidence::Turn;
use super::super::observe::SeenToss;
use super::*;
use crate::pupils::python::Accident;
use crate::pupils::verdict::{Flaw, Premise, WrongAnswer};
use crate::rules::{Game, Side};

const FIRST_WINS: &str = "A0 B0 A1 B1 A2";
const DRAWN: &str = "A0 B1 A1 A2 C0 B0 B2 C1 C2";

/// A game in which all went as it should, and that ends on this claim.
fn played(kind: GameKind, moves: &str, claim: Claim) -> Played {
    let mut game = Game::new(kind.usual_start());
    let mut turns = Vec::new();
    for (at, name) in moves.split(' ').enumerate() {
        let called = Named::Side(game.position().turn());
        turns.push(Turn { keys: at, moves: at, called, view: Sight::True, look: 0 });
        game.play(game.position().parse_move(name).unwrap()).unwrap();
    }
    Played {
        game,
        status: BoutState::Over,
        turns,
        claim,
        result: "'words'".to_owned(),
        is_reply_guessed: false,
        example: Example::None,
    }
}

fn complete<T>(items: Vec<T>) -> Sample<T> {
    Sample { items, coverage: Coverage::Complete }
}

fn attempt(effect: Effect) -> Attempt {
    let answer = WrongAnswer { key: "z".to_owned(), flaw: Flaw::Typo, is_second: false };
    Attempt { answer, effect, example: Example::None }
}

fn sound_grid() -> Evidence {
    let won = played(GameKind::Grid, FIRST_WINS, Claim::Winner(Side::First));
    Evidence {
        computer: None,
        games: complete(vec![won, played(GameKind::Grid, DRAWN, Claim::Draw)]),
        illegal_moves: complete(vec![attempt(Effect::AskedAgain)]),
        typos: complete(vec![attempt(Effect::AskedAgain)]),
        refused_take: None,
        has_unstated_rule: false,
        toss: None,
        larger_grids: Vec::new(),
        opening: None,
    }
}

fn sound_sticks() -> Evidence {
    let game = played(GameKind::Sticks, "3 3 3 3 3 3", Claim::Winner(Side::First));
    Evidence { games: complete(vec![game]), ..sound_grid() }
}

/// Each check that doesn't pass, with its result or with what hides it.
fn faults(evidence: &Evidence) -> String {
    let checks = with_causes(&own_verdicts(evidence));
    let finishes = finishes(evidence, &checks);
    let named = checks.iter().map(|(check, verdict)| (check.code(), verdict));
    let others = named.chain([("finishes", &finishes)]).filter(|(_, verdict)| !verdict.is_passed());
    let say = |(name, verdict): (&str, &Verdict)| match verdict.premise().map(Premise::code) {
        Some(premise) => format!("{name} after {premise}"),
        None => format!("{name} {}", verdict.code()),
    };
    others.map(say).collect::<Vec<_>>().join(", ")
}

#[test]
fn sound_evidence_passes_every_check() {
    assert_eq!(own_verdicts(&sound_grid()).len(), 7);
    assert_eq!(own_verdicts(&sound_sticks()).len(), 6);
    assert_eq!([faults(&sound_grid()), faults(&sound_sticks())], ["", ""]);
}

#[test]
fn no_evidence_passes_nothing() {
    let none = Evidence {
        games: complete(Vec::new()),
        illegal_moves: complete(Vec::new()),
        typos: complete(Vec::new()),
        ..sound_grid()
    };
    let passed: Vec<_> =
        own_verdicts(&none).into_iter().filter(|(_, verdict)| verdict.is_passed()).collect();
    assert!(matches!(passed[..], [(Check::Runs, _)]), "{passed:?}");
}

#[test]
fn games_that_were_cut_short_can_fail_and_cannot_pass() {
    let mut evidence = sound_grid();
    evidence.games.coverage = Coverage::Cut;
    assert_eq!(faults(&evidence), "turns unclear, display unclear, win unclear, draw unclear");
    evidence.games.items[0].status = BoutState::GoesOn;
    assert_eq!(faults(&evidence), "turns unclear, display unclear, win failed, draw unclear");
}

#[test]
fn each_claim_gets_its_verdict() {
    let cases = [
        (Claim::Winner(Side::First), "", "draw failed"),
        (Claim::Winner(Side::Second), "win failed", "draw failed"),
        (Claim::LikelyWinner(Side::First), "", "draw unclear"),
        (Claim::LikelyWinner(Side::Second), "win unclear", "draw unclear"),
        (Claim::Draw, "win failed", ""),
        (Claim::Nothing, "win failed", "draw failed"),
        (Claim::Unread, "win unclear", "draw unclear"),
    ];
    for (claim, after_win, after_draw) in cases {
        for (game, expected) in [after_win, after_draw].into_iter().enumerate() {
            let mut evidence = sound_grid();
            evidence.games.items[game].claim = claim;
            assert_eq!(faults(&evidence), expected, "{claim:?}");
        }
    }
}

#[test]
fn one_unread_game_is_enough_to_withhold_a_pass() {
    let mut evidence = sound_grid();
    evidence.games.items.push(played(GameKind::Grid, FIRST_WINS, Claim::Unread));
    evidence.typos.items.push(attempt(Effect::Unread));
    assert_eq!(faults(&evidence), "typo unclear, win unclear");
}

#[test]
fn a_crash_of_the_pupils_hides_the_rest_and_one_of_ours_leaves_it_open() {
    let crashing = |accident| {
        let game = Played {
            status: BoutState::Crashed(accident),
            ..played(GameKind::Sticks, "1", Claim::Nothing)
        };
        let none = complete(Vec::new());
        Evidence {
            games: complete(vec![game]),
            illegal_moves: none.clone(),
            typos: none,
            ..sound_grid()
        }
    };
    assert_eq!(
        faults(&crashing(Accident::Raised { error: "TypeError".to_owned(), at: None })),
        "turns failed, display after turns, illegal_move after turns, typo after turns, \
         win after turns, finishes after turns"
    );
    assert_eq!(
        faults(&crashing(Accident::Window { at: None })),
        "turns unclear, display unclear, illegal_move unclear, typo unclear, win unclear, \
         finishes unclear"
    );
}

#[test]
fn one_screen_for_two_heaps_fails_display_and_hides_the_ending() {
    let mut evidence = sound_sticks();
    evidence.games.items.push(played(GameKind::Sticks, "2 3 3 3 3 3 1", Claim::Nothing));
    for played in &mut evidence.games.items {
        played.status = BoutState::GoesOn;
        for turn in &mut played.turns {
            turn.view = Sight::Absent;
        }
    }
    assert_eq!(faults(&evidence), "display failed, win after display, finishes after display");
}

#[test]
fn at_sticks_only_names_show_the_turns() {
    let calling = |called: Named| {
        let mut evidence = sound_sticks();
        for turn in &mut evidence.games.items[0].turns {
            turn.called = called.clone();
        }
        faults(&evidence)
    };
    assert_eq!(calling(Named::Nobody), "turns unclear");
    assert_eq!(calling(Named::Side(Side::First)), "turns failed");
    assert_eq!(calling(Named::Always("Ann".to_owned())), "turns failed");
}

#[test]
fn a_toss_must_choose_who_starts() {
    let tossing = |is_shown, throws: [(&str, Chosen); 2]| {
        let throws = throws.map(|(name, chosen)| Throw { starter: Some(name.to_owned()), chosen });
        let toss = SeenToss { is_shown, is_called: false, throws: throws.into() };
        faults(&Evidence { toss: Some((toss, vec![Example::None; 2])), ..sound_grid() })
    };
    assert_eq!(tossing(true, [("ann", Chosen::Starter), ("tom", Chosen::Starter)]), "");
    assert_eq!(tossing(true, [("ann", Chosen::Other), ("tom", Chosen::Other)]), "toss failed");
    assert_eq!(
        tossing(true, [("ann", Chosen::Starter), ("ann", Chosen::Other)]),
        "toss failed, starts after toss"
    );
    assert_eq!(tossing(false, [("ann", Chosen::Unsaid); 2]), "toss after starts, starts failed");
}
