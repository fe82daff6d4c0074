use super::folder::{self, Amendment, Unopened};
use super::*;
use crate::pupils::hand_ins::JOURNAL;
use std::fs;

fn hand_in(name: &str, number: Option<u32>) -> HandIn {
    let moodle = number.map(|number| format!("{name}_{number}"));
    HandIn { pupil: name.to_owned(), moodle, scripts: Vec::new() }
}

fn join(roll: &mut Roll, hand_ins: &[HandIn], version: u32) -> Vec<ClassEdit> {
    let work = Work { version, is_checked: true, ..Work::default() };
    let edit = |pupil| roll.hand_in(GameKind::Sticks, pupil, work.clone());
    let edits: Vec<_> = roll.identify(hand_ins).into_iter().filter_map(edit).collect();
    edits.iter().cloned().for_each(|edit| roll.apply(edit));
    edits
}

fn decide(roll: &Roll, decision: Decision) -> ClassEdit {
    ClassEdit::Decide { pupil: roll.rows[0].pupil.id.clone(), decision }
}

#[test]
fn a_mark_is_read_as_teachers_type_it() {
    for (typed, points) in [("12", 12.0), (" 12,5 ", 12.5), ("7.25", 7.25), ("20 / 20", 20.0)] {
        assert_eq!(Mark::parse(typed).map(Mark::points), Some(points));
    }
    for typed in ["", "21", "-1", "1e1", "NaN", "12.345", "5/10", "abs"] {
        assert_eq!(Mark::parse(typed), None, "{typed}");
    }
}

#[test]
fn namesakes_keep_their_sheets_whoever_hands_in_again_or_joins() {
    let mut roll = Roll::default();
    join(&mut roll, &[hand_in("Lea Roy", Some(11)), hand_in("Lea Roy", Some(12))], 1);
    join(&mut roll, &[hand_in("Lea Roy", Some(12))], 2);
    join(&mut roll, &[hand_in("Lea Roy", Some(10))], 3);
    let told = |row: &Row| format!("{} in {} at {}", roll.name(row), row.sheet, row.work.version);
    let expected = [
        "Lea Roy (11) in Lea Roy at 1",
        "Lea Roy (12) in Lea Roy (2) at 2",
        "Lea Roy (10) in Lea Roy (3) at 3",
    ];
    assert_eq!(roll.rows.iter().map(told).collect::<Vec<_>>(), expected);
}

#[test]
fn a_new_version_keeps_the_comment_and_flags_what_was_decided() {
    let mut roll = Roll::default();
    join(&mut roll, &[hand_in("Lea", Some(1))], 1);
    roll.apply(decide(&roll, Decision::Comment("Bien".to_owned())));
    roll.apply(decide(&roll, Decision::Mark(Mark::parse("12"))));
    assert!(join(&mut roll, &[hand_in("Lea", Some(1))], 1).is_empty());
    assert_eq!(roll.need(&roll.rows[0]), None);
    join(&mut roll, &[hand_in("lea", None)], 2);
    assert_eq!((roll.rows.len(), roll.rows[0].decisions.comment.as_str()), (1, "Bien"));
    assert_eq!(roll.need(&roll.rows[0]), Some(Need::NewVersion));
    assert_eq!(roll.mark(&roll.rows[0]), None);
    roll.apply(decide(&roll, Decision::Seen(true)));
    assert_eq!(roll.need(&roll.rows[0]), None);
    assert_eq!(roll.mark(&roll.rows[0]), Mark::parse("12"));
    join(&mut roll, &[hand_in("Lea", None)], 3);
    roll.apply(decide(&roll, Decision::Mark(Mark::parse("15"))));
    assert_eq!(roll.need(&roll.rows[0]), None);
    assert_eq!(roll.mark(&roll.rows[0]), Mark::parse("15"));
}

#[test]
fn the_class_goes_by_the_first_or_the_last_word() {
    let mut roll = Roll::default();
    join(&mut roll, &["Ada Zola", "Zoé Émery", "Max Fort"].map(|name| hand_in(name, None)), 1);
    let first =
        |roll: &Roll| roll.rows().iter().map(|row| &row.pupil.name[..1]).collect::<String>();
    assert_eq!(first(&roll), "AMZ");
    roll.apply(ClassEdit::Order(NameOrder::LastWord));
    assert_eq!(first(&roll), "ZMA");
}

#[test]
fn a_save_that_is_cut_at_any_byte_loses_nothing_that_was_saved_before_or_after() {
    let home = tempfile::tempdir().unwrap();
    let journal = home.path().join(JOURNAL);
    let save = |edit: ClassEdit| folder::save(home.path(), &[Amendment::from(edit)]).unwrap();
    let mut roll = Roll::default();
    join(&mut roll, &[hand_in("Lea", None)], 1).into_iter().for_each(save);
    save(decide(&roll, Decision::Mark(Mark::parse("12"))));
    let before = fs::read(&journal).unwrap().len();
    save(decide(&roll, Decision::Comment("é\n\"".to_owned())));
    let whole = fs::read(&journal).unwrap();
    for cut in before..whole.len() {
        fs::write(&journal, &whole[..cut]).unwrap();
        save(ClassEdit::Benefit(true));
        let roll = folder::open(home.path()).unwrap().roll;
        let decisions = &roll.rows[0].decisions;
        assert!(roll.has_benefit && decisions.mark == Mark::parse("12"));
        assert!(["", "é\n\""].contains(&decisions.comment.as_str()));
    }
}

#[test]
fn a_later_releases_class_and_another_games_are_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let edits = join(&mut Roll::default(), &[hand_in("Lea", None)], 1);
    folder::save(home.path(), &[edits[0].clone().into()]).unwrap();
    let refusal = || folder::open_for(home.path(), GameKind::Grid).err();
    assert_eq!(refusal(), Some(Unopened::OtherGame(GameKind::Sticks)));
    fs::write(home.path().join(JOURNAL), "{\"version\":2}").unwrap();
    assert_eq!(refusal(), Some(Unopened::Newer));
}
