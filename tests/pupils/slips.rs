//! Typical slips, planted in the right answers: the text, its replacement, and the example that must come.

use crate::*;

const IN_STICKS: &[[&str; 3]] = &[
    ["\"a perdu\"", "\"a gagné\"", "jouer: The game ends with 'Ann a gagné'"],
    [
        "choix_coups(coups_possibles(situation))",
        "choix_coups(3)",
        "jouer: Typing \"2\" ends the game",
    ],
    [
        r#"print("Au tour de", joueur_actuel)"#,
        r#"print("Au tour de joueur_actuel")"#,
        "affiche_joueur('Ann') printed 'Au tour de joueur_actuel'. It should show Ann",
    ],
    [
        r#"print("Au tour de", joueur_actuel)"#,
        "return joueur_actuel",
        "affiche_joueur('Ann') printed nothing",
    ],
    [
        r#""| " * situation"#,
        r#""| " * (situation + 1)"#,
        "affiche_situation(1) printed '| |'. It should show |",
    ],
    [r#""| " * situation"#, r#""|" * 18"#, "affiche_situation(1) printed '||||"],
    [
        r#"print(joueur_actuel, "en a pris", choix)"#,
        r#"print(joueur_actuel + " en a pris " + choix)"#,
        "affiche_choix(1, 'Ann') stopped on TypeError",
    ],
    [
        r#""en a pris", choix"#,
        r#""en a pris""#,
        "affiche_choix(1, 'Ann') printed 'Ann en a pris'. It should show Ann, 1",
    ],
    ["[coups_max - 1]", "[2]", "affiche_coups(1) printed '1, 2 ou 3'"],
    [r#""1, 2 ou 3""#, r#""1 ou 3""#, "affiche_coups(3) printed '1 ou 3'. It should show 1, 2, 3"],
    ["[coups_max - 1]", "[coups_max]", "affiche_coups(3) stopped on IndexError"],
    [
        r#"print(joueur_actuel, "a perdu")"#,
        r#"print(joueur, "a perdu")"#,
        "affiche_fin_partie('Ann') stopped on NameError: name 'joueur' is not defined (line 23)",
    ],
    ["random() < 0.5", "random() < 5", "premier_joueur('Ann', 'Tom') chose Ann 100% of the time"],
    ["random() < 0.5", "random < 0.5", "premier_joueur('Ann', 'Tom') stopped on TypeError"],
    [
        "joueur2 if joueur_actuel == joueur1 else joueur1",
        "joueur2",
        "change_joueur('Tom', 'Ann', 'Tom') gave 'Tom', not 'Ann'",
    ],
    [
        "return joueur2 if joueur_actuel",
        "joueur_actuel = joueur2 if joueur_actuel",
        "change_joueur('Ann', 'Ann', 'Tom') returns nothing",
    ],
    ["situation > 0", "situation >= 0", "existe_coup(0) gave True, not False"],
    ["situation > 0", "situation > 1", "existe_coup(1) gave False, not True"],
    ["return situation > 0", "return str(situation > 0)", "existe_coup(0) gave 'False', not False"],
    ["min(situation, 3)", "3 if situation > 1 else 1", "coups_possibles(2) gave 3, not 2"],
    ["min(situation, 3)", "situation", "coups_possibles(4) gave 4, not 3"],
    ["choix < 1 or", "choix < 0 or", r#"choix_coups(1), with "0", "1" typed, gave 0, not 1"#],
    ["choix > coups_max", "choix > 3", r#"choix_coups(1), with "2", "1" typed, gave 2, not 1"#],
    [
        "choix > coups_max",
        "choix >= coups_max",
        r#"choix_coups(1), with "1" typed, asks for input"#,
    ],
    [
        "while choix < 1",
        "if choix < 1",
        r#"choix_coups(1), with "0", "2", "1" typed, gave 2, not 1"#,
    ],
    ["return choix\n", "return str(choix)\n", r#"choix_coups(1), with "1" typed, gave '1', not 1"#],
    ["situation - choix", "choix - situation", "msj_situation(1, 2) gave -1, not 1"],
    ["joueur2), 18", "joueur2), 15", "jouer: It plays with 15 sticks"],
    [
        "joueur = change_joueur(joueur, joueur1, joueur2)",
        "change_joueur(joueur, joueur1, joueur2)",
        "jouer: The same player plays twice",
    ],
    [
        "affiche_fin_partie(joueur)",
        "affiche_fin_partie(change_joueur(joueur, joueur1, joueur2))",
        "jouer: The game ends with",
    ],
    ["premier_joueur(joueur1, joueur2), 18", "joueur1, 18", "jouer: The same player always starts"],
    [
        "        affiche_situation(situation)\n",
        "",
        "jouer: The program asks for a take without showing",
    ],
    ["return situation > 0", "return situation > 0 or None", "existe_coup(0) returns nothing"],
    [
        r#"print("Au tour de", joueur_actuel)"#,
        r#"print(print(joueur_actuel))"#,
        "affiche_joueur('Ann') printed 'Ann\\nNone'",
    ],
    [
        r#"print("Au tour de", joueur_actuel)"#,
        r#"print("Annonce atomique")"#,
        "affiche_joueur('Ann') printed 'Annonce atomique'",
    ],
    [
        "def coups_possibles",
        "def existe_coup(situation):\n    pass\ndef coups_possibles",
        "existe_coup: The function is written at line 34, but a second, empty definition replaces it (line 38)",
    ],
];

const IN_GRID: &[[&str; 3]] = &[
    [
        r#"return input("Premier nom : "), input"#,
        r#"input("Premier nom : "), input"#,
        r#"creation_joueur(), with "Ann", "Tom" typed, returns nothing"#,
    ],
    [
        "face == piece",
        "face != piece",
        r#"toss('Ann', 'Tom'), with "pile" typed, gave ('Tom', 'Ann')"#,
    ],
    [
        "randint(0, 1)",
        "randint(0, 2)",
        r#"toss('Ann', 'Tom'), with "pile" typed, stopped on IndexError"#,
    ],
    [
        "randint(0, 1)",
        "randint(1, 3) % 2",
        r#"toss('Ann', 'Tom'), with "pile" typed, chose Ann 33%"#,
    ],
    [
        r#"print("La pièce montre", piece)"#,
        "",
        r#"toss('Ann', 'Tom'), with "pile" typed, prints the same"#,
    ],
    [
        r#"face not in ("pile", "face")"#,
        r#"face != "pile" or face != "face""#,
        r#"toss('Ann', 'Tom'), with "pile" typed, asks"#,
    ],
    ["in (3, 2, 1)", "in range(3)", r#"toss('Ann', 'Tom'), with "pile" typed, printed"#],
    [r#"print("  0 1 2")"#, r#"print(" ", *range(9))"#, "affichage(EMPTY) printed"],
    [
        r#"print(lettre, *ligne)"#,
        "print(lettre, *ligne)\n    g.clear()",
        "affichage(EMPTY) changed its argument to []",
    ],
    [r#"print("  0 1 2")"#, r#"print("  1 2 3")"#, "affichage(EMPTY) printed"],
    [
        r#"zip("ABC", g)"#,
        r#"zip("ABC", zip(*g))"#,
        "affichage([['#', 'X', '#'], ['#', '#', '#'], ['#', '#', '#']]) printed",
    ],
    [
        "case not in libres(g)",
        "case not in CASES",
        r#"choisir('Ann', [['X', '#', '#'], ['#', '#', '#'], ['#', '#', '#']]), with "A0", "C2" typed, gave 'A0'"#,
    ],
    [
        "case not in libres(g)",
        "case[:2] not in libres(g)",
        r#"choisir('Ann', EMPTY), with "A11", "B1" typed, gave 'A11', not 'B1'"#,
    ],
    [
        r#"g["ABC".index(c[0])][int(c[1])] = p"#,
        r#"g[int(c[1])]["ABC".index(c[0])] = p"#,
        "positionner(EMPTY, 'X', 'A1') gave [['#', '#', '#'], ['X'",
    ],
    ["    return g\n", "", "positionner(EMPTY, 'X', 'A0') returns nothing"],
    [
        " or g[0][2] == g[1][1] == g[2][0] == p",
        "",
        "test_victoire([['O', 'O', 'X'], ['#', 'X', '#'], ['X', '#', '#']], 'X') gave False, not True",
    ],
    [
        "g[i][1] == g[i][2] == p",
        "g[i][1] == g[i][2]",
        "test_victoire(EMPTY, 'X') gave True, not False",
    ],
    [
        "return True\n    return g",
        "print(\"Gagné\")\n    g",
        "test_victoire([['X', 'O', 'O'], ['X', '#', '#'], ['X', '#', '#']], 'X') returns nothing",
    ],
];

#[test]
fn each_slip_is_caught_with_its_smallest_example() {
    if python::is_skipped() {
        return;
    }
    let empty = "[['#', '#', '#'], ['#', '#', '#'], ['#', '#', '#']]";
    let mut missed = Vec::new();
    for (game, right, slips) in [("sticks", STICKS, IN_STICKS), ("grid", GRID, IN_GRID)] {
        // The computer is slow to judge, and no slip is in it.
        let right = right.split("def ordinateur").next().unwrap();
        let sources: Vec<_> = slips.iter().map(|[old, new, _]| planted(right, old, new)).collect();
        let reports = Class::numbered(&sources).check(game);
        assert_eq!(reports.len(), slips.len());
        for (report, [.., example]) in reports.iter().zip(slips) {
            let name = example.split(['(', ':']).next().unwrap();
            let example = example.strip_prefix(&format!("{name}: ")).unwrap_or(example);
            let function = check(report, name);
            if function["result"] != "failed"
                || !text(&function["detail"]).starts_with(&example.replace("EMPTY", empty))
            {
                missed.push(format!("{example}\n  got {function}"));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}
