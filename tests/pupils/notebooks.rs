//! A notebook is judged as it runs in Jupyter.

use crate::*;
use serde_json::json;

/// A title, and then these cells of code.
fn notebook(cells: &[&str]) -> Vec<u8> {
    let title = json!({"cell_type": "markdown", "source": "# Mon jeu"});
    let code = cells.iter().map(|cell| {
        json!({"cell_type": "code", "source": cell.split_inclusive('\n').collect::<Vec<_>>()})
    });
    let cells: Vec<_> = [title].into_iter().chain(code).collect();
    json!({"cells": cells}).to_string().into_bytes()
}

#[test]
fn what_only_jupyter_understands_costs_nothing() {
    if python::is_skipped() {
        return;
    }
    let displayed = planted(STICKS, "print(\"| \" * situation)", "display(\"| \" * situation)");
    let cleared = planted(STICKS, "    print(\"Au tour", "    clear_output()\n    print(\"Au tour");
    // Neither of these lines is a command.
    let continued = planted(STICKS, "return situation > 0", "return (situation\n% 99) > 0");
    let quoted =
        planted(STICKS, "print(\"| \" * situation)", "print(\"\"\"\n!|\"\"\" * situation)");
    let returned =
        planted(STICKS, "    affiche_fin_partie(joueur)", "    return joueur + ' a perdu'");
    let notebooks = [
        notebook(&[&displayed, "jouer()"]),
        notebook(&["pip install x", "%matplotlib inline\nlen?", STICKS, "%time jouer()"]),
        notebook(&["if True:\n    !ls 'l'élève\nfichiers = !ls", STICKS, "  jouer()"]),
        notebook(&["%%markdown\nVoici l'énoncé", &format!("%%time\n{STICKS}"), "jouer()"]),
        notebook(&["from IPython.display import clear_output", &cleared, "jouer()"]),
        notebook(&["ls", "from IPython.core.display import HTML", &continued, "jouer()"]),
        notebook(&[&quoted, "jouer()"]),
        notebook(&[&returned, "jouer()"]),
    ];
    let names: Vec<_> = (0..notebooks.len()).map(|at| format!("{at}.ipynb")).collect();
    let files = names.iter().zip(&notebooks).map(|(name, bytes)| (name.as_str(), &bytes[..]));
    let json = Class::of(files).json("sticks .");
    let (returning, others) = list(&json["programs"]).split_last().unwrap();
    assert_eq!(check(returning, "win")["result"], "passed", "{returning}");
    for (report, row) in others.iter().zip(list(&json["pupils"])) {
        assert!(row["mark"] == 19.0 && row["to_look_at"] == false, "{row} {report}");
    }
}

#[test]
fn a_plain_file_has_none_of_it() {
    if python::is_skipped() {
        return;
    }
    let sources = [format!("!ls\n{STICKS}"), format!("display(1)\n{STICKS}")];
    for report in Class::numbered(&sources).check("sticks") {
        assert_eq!(check(&report, "runs")["result"], "failed", "{report}");
    }
}

#[test]
fn an_error_names_its_cell_and_its_line_there() {
    if python::is_skipped() {
        return;
    }
    let cells = [
        "%%markdown\nun\ndeux",
        "import random\n\n\nx = 1",
        "def existe_coup(n):\n    n += 0\n    return n / 0",
        "\nif x:\nprint(x)",
    ];
    let class = Class::of([("lea.ipynb", &notebook(&cells)[..])]);
    let report = &class.json("sticks --sheets out lea.ipynb")["programs"][0];
    assert!(
        text(&check(report, "existe_coup")["detail"]).ends_with("(cell 4, line 3)"),
        "{report}"
    );
    let skipped = &report["skipped"][0];
    assert_eq!((&skipped["cell"], &skipped["line"]), (&json!(5), &json!(2)), "{skipped}");
    assert!(!text(&skipped["detail"]).contains("line 9"), "{skipped}");
    let sheet = std::fs::read_to_string(class.0.path().join("out/lea.html")).unwrap();
    assert!(sheet.contains("(cell 5, line 2)") && sheet.contains("<pre>2  if x:"), "{sheet}");
}
