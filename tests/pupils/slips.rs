//! Typical slips, planted in the right answers: the text, its replacement, and the example that must come.

use crate::*;

const IN_STICKS: &[[&str; 3]] = &[
    ["\"a perdu\"", "\"a gagné\"", "affiche_fin_partie('Lea') ended with 'Lea a gagné'"],
    [
        "choix_coups(coups_possibles(situation))",
        "choix_coups(3)",
        r#"jouer(), with "Lea", "Bob", "3", "3", "3", "3", "3", "2", "3", "1" typed, should refuse"#,
    ],
    [
        r#"print("Au tour de", joueur_actuel)"#,
        r#"print("Au tour de joueur_actuel")"#,
        "affiche_joueur('Lea') printed 'Au tour de joueur_actuel'. It should show Lea",
    ],
    [
        r#"print("Au tour de", joueur_actuel)"#,
        "return joueur_actuel",
        "affiche_joueur('Lea') printed nothing",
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
        "affiche_choix(1, 'Lea') stopped on TypeError",
    ],
    [
        r#""en a pris", choix"#,
        r#""en a pris""#,
        "affiche_choix(1, 'Lea') printed 'Lea en a pris'. It should show Lea, 1",
    ],
    ["[coups_max - 1]", "[2]", "affiche_coups(1) printed '1, 2 ou 3'"],
    [r#""1, 2 ou 3""#, r#""1 ou 3""#, "affiche_coups(3) printed '1 ou 3'. It should show 1, 2, 3"],
    ["[coups_max - 1]", "[coups_max]", "affiche_coups(1) printed '1 ou 2'"],
    [
        r#"print(joueur_actuel, "a perdu")"#,
        r#"print(joueur, "a perdu")"#,
        "affiche_fin_partie('Lea') stopped on NameError: name 'joueur' is not defined (line 23)",
    ],
    ["random() < 0.5", "random() < 5", "premier_joueur('Lea', 'Bob') gave 'Lea' 100% of the time"],
    ["random() < 0.5", "random < 0.5", "premier_joueur('Lea', 'Bob') stopped on TypeError"],
    [
        "joueur2 if joueur_actuel == joueur1 else joueur1",
        "joueur2",
        "change_joueur('Bob', 'Lea', 'Bob') gave 'Bob', not 'Lea'",
    ],
    [
        "return joueur2 if joueur_actuel",
        "joueur_actuel = joueur2 if joueur_actuel",
        "change_joueur('Lea', 'Lea', 'Bob') returns nothing",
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
    [
        "joueur2), 18",
        "joueur2), 15",
        r#"jouer(), with "Lea", "Bob", "3", "3", "3", "3", "3", "3" typed, should end just then"#,
    ],
    [
        "joueur = change_joueur(joueur, joueur1, joueur2)",
        "change_joueur(joueur, joueur1, joueur2)",
        r#"jouer(), with "Lea", "Bob", "3", "3", "3", "3", "3", "3" typed, has"#,
    ],
    [
        "affiche_fin_partie(joueur)",
        "affiche_fin_partie(change_joueur(joueur, joueur1, joueur2))",
        r#"jouer(), with "Lea", "Bob", "3", "3", "3", "3", "3", "3" typed, ended with"#,
    ],
];

const IN_GRID: &[[&str; 3]] = &[
    [
        r#"return input("Premier nom : "), input"#,
        r#"input("Premier nom : "), input"#,
        r#"creation_joueur(), with "Lea", "Bob" typed, returns nothing"#,
    ],
    [
        r#"["pile", "face"][randint"#,
        r#"["face", "pile"][randint"#,
        r#"toss('Lea', 'Bob'), with "pile" typed, when randint gives 0, gave ('Bob', 'Lea')"#,
    ],
    [
        "randint(0, 1)",
        "randint(0, 2)",
        r#"toss('Lea', 'Bob'), with "pile" typed, when randint gives 0, calls randint"#,
    ],
    [
        r#"face not in ("pile", "face")"#,
        r#"face != "pile" or face != "face""#,
        r#"toss('Lea', 'Bob'), with "pile" typed, when randint gives 0, asks"#,
    ],
    [
        "in (3, 2, 1)",
        "in range(3)",
        r#"toss('Lea', 'Bob'), with "pile" typed, when randint gives 0, printed"#,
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
        r#"choisir('Lea', [['X', '#', '#'], ['#', '#', '#'], ['#', '#', '#']]), with "A0", "C2" typed, gave 'A0'"#,
    ],
    [
        "case not in libres(g)",
        "case[:2] not in libres(g)",
        r#"choisir('Lea', EMPTY), with "A11", "B1" typed, gave 'A11', not 'B1'"#,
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
    let (empty, mut missed) = ("[['#', '#', '#'], ['#', '#', '#'], ['#', '#', '#']]", Vec::new());
    for (game, right, slips) in [("sticks", STICKS, IN_STICKS), ("grid", GRID, IN_GRID)] {
        let sources: Vec<_> =
            slips.iter().map(|[old, new, _]| right.replacen(old, new, 1)).collect();
        let reports = Class::numbered(&sources).check(&format!("{game} --function none"));
        assert_eq!(reports.len(), slips.len());
        for (report, [.., example]) in reports.iter().zip(slips) {
            let detail = text(&function(report, example.split('(').next().unwrap())["detail"]);
            if !detail.starts_with(&example.replace("EMPTY", empty)) {
                missed.push(format!("{example}\n  got {detail}"));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn other_right_ways_pass() {
    if python::is_skipped() {
        return;
    }
    let sources = [
        ("    affiche_fin_partie(joueur)", "    affiche_fin_partie(joueur); input('Rejouer ? ')"),
        (
            "    joueur1, joueur2 = input",
            "    input('Appuyez sur Entrée'); joueur1, joueur2 = input",
        ),
        (
            "def affiche_choix(choix: int, joueur_actuel: str)",
            "def affiche_choix(joueur_actuel, choix)",
        ),
        ("\"1, 2 ou 3\"", "\"De 1 à 3\""),
        (
            "joueur1 if random() < 0.5 else joueur2",
            "__import__('random').choice([joueur1, joueur2])",
        ),
        (
            "    affiche_fin_partie(joueur)",
            "    print(change_joueur(joueur, joueur1, joueur2), 'gagne')",
        ),
        ("print(\"| \" * situation)", "__import__('os').system('cls'); print('|' * situation)"),
    ];
    for report in
        Class::numbered(&sources.map(|(old, new)| STICKS.replace(old, new))).check("sticks")
    {
        assert_eq!(not_passed(&report), [""; 0], "{report}");
    }
}
