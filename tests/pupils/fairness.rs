//! Right code passes however it is worded, and what we can't tell is unclear.

use crate::*;

#[test]
fn other_right_ways_pass() {
    if python::is_skipped() {
        return;
    }
    let end = "    affiche_fin_partie(joueur)";
    let names = "    joueur1, joueur2 = input";
    let in_sticks = [
        (end, "    affiche_fin_partie(joueur); input('Rejouer ? ')"),
        (end, "    print(change_joueur(joueur, joueur1, joueur2), 'gagne')"),
        (
            end,
            "    affiche_fin_partie(joueur); print('Au revoir', change_joueur(joueur, joueur1, joueur2))",
        ),
        (end, "    print(joueur, 'perd et', change_joueur(joueur, joueur1, joueur2), 'gagne')"),
        (end, "    affiche_fin_partie(joueur); __import__('os').system('pause'); quit()"),
        (names, "    input('Appuyez sur Entrée'); joueur1, joueur2 = input"),
        (
            names,
            "    if input('Les règles ? ') == 'oui': print('1 à 3')\n    joueur1, joueur2 = input",
        ),
        ("joueur2), 18", "joueur2), int(input('Combien de bâtonnets ? '))"),
        ("choix: int, joueur_actuel: str)", "choix, joueur_actuel, poli=True)"),
        ("\"1, 2 ou 3\"", "\"De 1 à 3\""),
        (
            "joueur1 if random() < 0.5 else joueur2",
            "__import__('random').choice([joueur1, joueur2])",
        ),
        (
            "print(\"| \" * situation)",
            "__import__('os').system('cls||clear'); print('|' * situation)",
        ),
        (
            "print(\"| \" * situation)",
            "print('|' * situation); print('(chaque | est un bâtonnet)')",
        ),
        (
            "from random import random",
            "import io, platform, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nplatform.system()\nfrom random import random",
        ),
        ("from random import random", "if __name__ == '__main__':\n    from random import random"),
        (
            "from random import random",
            "from random import random\nimport subprocess, turtle\nsubprocess.run('cls', shell=True)",
        ),
    ];
    let in_grid = [
        ("\"Premier nom : \"", "\"Tape ton nom puis appuie sur Entrée : \""),
        ("[randint(0, 1)]", "[randint(1, 6) % 2]"),
        ("[\"pile\", \"face\"][randint(0, 1)]", "choice(['face', 'pile'])"),
        ("print(lettre, *ligne)", "print(lettre, *[c.replace('#', ' ') for c in ligne], sep='|')"),
    ];
    for (game, right, ways) in [("sticks", STICKS, &in_sticks[..]), ("grid", GRID, &in_grid)] {
        let right = right.split("def ordinateur").next().unwrap();
        let sources: Vec<_> = ways.iter().map(|(old, new)| planted(right, old, new)).collect();
        for (report, (_, way)) in Class::numbered(&sources).check(game).iter().zip(ways) {
            assert_eq!(not_passed(report), [""; 0], "{way}\n{report}");
        }
    }
}

#[test]
fn a_heap_in_a_global_is_full_again_at_each_game() {
    if python::is_skipped() {
        return;
    }
    let source = planted(
        STICKS,
        "def jouer() -> None:\n",
        "situation = 18\ndef jouer():\n    global situation\n",
    );
    let source = planted(
        &source,
        "joueur, situation = premier_joueur(joueur1, joueur2), 18",
        "joueur = premier_joueur(joueur1, joueur2)",
    );
    assert_eq!(not_passed(&Class::numbered(&[source]).check("sticks")[0]), [""; 0]);
}

#[test]
fn a_syntax_error_fails_its_function_and_the_others_are_judged() {
    if python::is_skipped() {
        return;
    }
    let sources = [
        planted(STICKS, "def existe_coup(situation: int) -> bool:", "def existe_coup(situation)"),
        planted(STICKS, "return situation > 0", "return (situation > 0"),
    ];
    for report in Class::numbered(&sources).check("sticks") {
        assert_eq!(with_result(&report["functions"], "failed"), ["existe_coup"]);
        assert_eq!(with_result(&report["functions"], "unclear"), ["jouer"]);
        let detail = text(&check(&report, "existe_coup")["detail"]);
        assert!(
            detail.contains("the file doesn't start") && detail.contains("(line 3"),
            "{detail}"
        );
        assert_eq!(check(&report, "runs")["result"], "failed");
        assert_eq!(report["computer"]["verdict"], "flawless");
    }
}

#[test]
fn what_we_cannot_tell_is_unclear_and_says_why() {
    if python::is_skipped() {
        return;
    }
    let cases = [
        (
            "most = int(input())\ndef coups_possibles(n):\n    return min(n, most)",
            "coups_possibles",
            "It uses most",
        ),
        (
            "def affiche_coups(n):\n    print(['yksi', 'kaksi', 'kolme'][n - 1])",
            "affiche_coups",
            "printed 'kaksi'",
        ),
        (
            "def affiche_fin_partie(j):\n    print(j, 'a gagné')",
            "affiche_fin_partie",
            "Only a reader",
        ),
        (
            "import time\ndef premier_joueur(a, b):\n    return [a, b][int(time.time() / 9**6) % 2]",
            "premier_joueur",
            "by the clock",
        ),
    ];
    let reports = Class::numbered(&cases.map(|(source, ..)| source)).check("sticks");
    for (report, (_, name, detail)) in reports.iter().zip(cases) {
        let function = check(report, name);
        assert!(
            function["result"] == "unclear" && text(&function["detail"]).contains(detail),
            "{function}"
        );
    }
}

#[test]
fn a_victory_that_gives_none_for_false_passes_with_a_remark() {
    if python::is_skipped() {
        return;
    }
    let source = planted(GRID, "g[1][1] == g[2][0] == p", "g[1][1] == g[2][0] == p or None");
    let reports = Class::numbered(&[source.split("def jouer").next().unwrap()]).check("grid");
    let function = check(&reports[0], "test_victoire");
    assert!(
        function["result"] == "passed" && text(&function["detail"]).contains("None"),
        "{function}"
    );
}

#[test]
fn imports_and_data_files_resolve_as_they_do_for_the_pupil() {
    if python::is_skipped() {
        return;
    }
    let class = Class::of([
        ("a/jeu.py", b"import code\ndef existe_coup(n):\n    return code.reste(n)" as &[u8]),
        ("a/code.py", b"def reste(n):\n    return n > 0"),
        ("b/jeu.py", b"from outils import regles\ndef existe_coup(n):\n    return regles.reste(n)"),
        ("b/outils/__init__.py", b""),
        ("b/outils/regles.py", b"def reste(n):\n    return n > 0"),
        ("c/jeu.py", b"import json, shelve\ndef existe_coup(n):\n    with shelve.open('scores') as s:\n        s['n'] = n\n    open('table.json', 'a').write(' ')\n    return n > json.load(open('table.json'))"),
        ("c/table.json", b"0"),
    ]);
    let json = class.json("sticks .");
    for report in
        list(&json["programs"]).iter().filter(|report| text(&report["file"]).ends_with("jeu.py"))
    {
        assert_eq!(check(report, "existe_coup")["result"], "passed", "{report}");
    }
    assert_eq!((list(&json["pupils"]).len(), list(&json["left_out"]).len()), (3, 0));
    assert_eq!(std::fs::read(class.0.path().join("c/table.json")).unwrap(), b"0");
    assert_eq!(class.0.path().join("c").read_dir().unwrap().count(), 2);
    assert_eq!(check(&class.json("sticks b")["programs"][0], "existe_coup")["result"], "passed");
}
