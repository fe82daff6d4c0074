//! What is said of a wrong answer that a program mishandles, and of cells that it names its own way.

use crate::*;

/// A game for two on cells 1 to 9. `guard` follows the question, with the answer in `c`.
fn grid_with(guard: &str) -> String {
    format!(
        "g = ['-'] * 9
L = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
p = 'X'
while '-' in g:
    p = 'X' if p == 'O' else 'O'
    c = int(input('Case pour ' + p + ' ? '))
    {guard}
    g[c - 1] = p
    for r in (0, 3, 6):
        print(*g[r:r + 3])
    if any(all(g[i] == p for i in l) for l in L):
        print(p, 'gagne')
        break
else:
    print('Match nul')
"
    )
}

/// The same for sticks, with the take in `c`.
fn sticks_with(guard: &str) -> String {
    format!(
        "a, b = input('Nom ? '), input('Autre nom ? ')
n, p = 18, b
while n > 0:
    p = a if p == b else b
    print('Il reste', n)
    c = int(input(p + ', combien ? '))
    {guard}
    n -= c
print(p, 'a perdu')
"
    )
}

#[track_caller]
fn assert_details(game: &str, cases: &[(String, &str)]) {
    let sources: Vec<_> = cases.iter().map(|(source, _)| source).collect();
    for (report, (source, expected)) in Class::numbered(&sources).check(game).iter().zip(cases) {
        let detail = text(&check(report, "illegal_move")["detail"]);
        assert!(detail.ends_with(expected), "{source}\n{detail}");
    }
}

#[test]
fn a_mishandled_move_is_told_with_why_it_is_wrong_and_what_it_cost() {
    if python::is_skipped() {
        return;
    }
    let again = "c = int(input('Une autre ? '))";
    assert_details(
        "grid",
        &[
            (
                grid_with(&format!("while not 0 < c < 10: {again}")),
                "changes the game: it should only be asked again. That cell is taken.",
            ),
            (
                grid_with("if not 0 < c < 10 or g[c - 1] != '-': continue"),
                "costs the player their turn: they should be asked again. That cell is off the grid.",
            ),
        ],
    );
    assert_details(
        "sticks",
        &[
            (
                sticks_with("if not 0 < c <= min(n, 3): continue"),
                "costs the player their turn: they should be asked again. From 1 to 3 sticks can be taken here.",
            ),
            (
                sticks_with(&format!("while not 0 < c <= 3: {again}")),
                "ends the game: it should be asked again. Only 1 stick can be taken here.",
            ),
            (
                sticks_with(&format!("if not 0 < c <= min(n, 3): {again}")),
                "This happens when it is the second wrong answer in a row.",
            ),
        ],
    );
}

#[test]
fn choisir_is_unclear_in_a_notation_of_its_own_and_fails_if_it_refuses_a_cell() {
    if python::is_skipped() {
        return;
    }
    let asking = |question: &str| {
        let source = planted(GRID, "input(j + \", quelle case ? \")", question);
        planted(&source, "input(\"Une autre : \")", question)
    };
    let cases = [
        (asking("input('Ligne ? ') + input('Colonne ? ')"), "unclear"),
        (asking("CASES[int(input('Case, de 1 à 9 ? ')) - 1]"), "unclear"),
        (asking("input('Case ? ').upper().replace('A', 'D')"), "failed"),
    ];
    let sources: Vec<_> = cases.iter().map(|(source, _)| source).collect();
    for (report, (source, result)) in Class::numbered(&sources).check("grid").iter().zip(&cases) {
        assert_eq!(check(report, "choisir")["result"], *result, "{source}\n{report}");
    }
}

#[test]
fn a_sheet_says_how_it_names_marks_and_cells_that_the_program_names_otherwise() {
    if python::is_skipped() {
        return;
    }
    let with_computer = planted(
        &grid_with("while not 0 < c < 10 or g[c - 1] != '-': c = int(input('Une autre ? '))"),
        "c = int(input('Case pour ' + p + ' ? '))",
        "c = g.index('-') + 1 if p == 'X' else int(input('Ta case ? '))",
    );
    let class = Class::numbered(&[with_computer]);
    class.json("grid --sheets sheets 00.py");
    let sheet = std::fs::read_to_string(class.0.path().join("sheets/00.html")).unwrap();
    assert!(sheet.contains("the rows are A, B and C from the top"), "{sheet}");
    assert!(sheet.contains("The true position (X = first player)"), "{sheet}");
}
