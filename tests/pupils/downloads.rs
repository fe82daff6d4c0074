//! Every pupil has a row, however the class has come.

use crate::*;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn zipped(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What `check` says of a zip of these files, and of a folder of them, which must give one roll.
fn checked(files: Files) -> Value {
    let json = Class::of([("class.zip", &zipped(files)[..])]).json("sticks class.zip");
    assert_eq!(roll(&json), roll(&Class::of(files.iter().copied()).json("sticks .")));
    json
}

/// The bytes with each `old` replaced by a `new` of the same length.
fn patched(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let places: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(old)).collect();
    assert!(!places.is_empty());
    for at in places {
        bytes[at..at + new.len()].copy_from_slice(new);
    }
    bytes
}

fn tarred(files: Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, *bytes).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn each_platforms_zip_gives_its_pupils() {
    if python::is_skipped() {
        return;
    }
    let inner = zipped(&[("projet/src/jeu.py", ONE), ("__MACOSX/projet/._jeu.py", b"")]);
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": "Mon jeu"},
        {"cell_type": "code", "source": ["%matplotlib inline\n", String::from_utf8_lossy(ONE)]},
    ]})
    .to_string();
    let layouts: [(Files, &str); 6] = [
        (
            &[
                ("Léa Roy_12_assignsubmission_file/jeu.py", ONE),
                ("Bob Roy_13_assignsubmission_file_/jeu.py", ONE),
                ("Bob Roy_14_assignsubmission_file_jeu.py", ONE),
                ("Participant_15_assignsubmission_file/rendu.zip", &inner),
                ("Zoe_16_assignsubmission_file/capture.pdf", b"%PDF"),
            ],
            "Bob Roy 1, Bob Roy (2) 1, Léa Roy 1, Participant_15 1, Zoe 0, -capture.pdf",
        ),
        (
            &[
                ("rapport.txt", b"2 copies"),
                ("roy_lea.ipynb", notebook.as_bytes()),
                ("roy_bob/Jeu.PY", ONE),
            ],
            "roy_bob 1, roy_lea 1, -rapport.txt",
        ),
        (
            &[
                ("Student Work/Submitted files/Lea/Sticks/Version 1/jeu.pyw", ONE),
                ("Student Work/Submitted files/Bob/Sticks/jeu.py.txt", ONE),
                ("Student Work/Working files/Bob/Sticks/brouillon.py", ONE),
            ],
            "Bob 1, Lea 1, -brouillon.py",
        ),
        (
            &[
                ("3B/Zoe.py", ONE),
                ("3B/adam.py", ONE),
                ("3B/Émile.py", ONE),
                ("3B/eleve10.py", ONE),
                ("3B/eleve2.py", ONE),
            ],
            "adam 1, eleve2 1, eleve10 1, Émile 1, Zoe 1",
        ),
        (
            &[
                ("boyard_a_b.py", ONE),
                ("boyard_a_b_hasard.py", ONE),
                ("boyard_a_b_2.py", ONE),
                ("lea.py", ONE),
                ("lea_ia.py", ONE),
                ("jeu (1).py", ONE),
                ("paire.zip", &inner),
                ("Tom.pdf", b"%PDF"),
            ],
            "boyard_a_b 3, jeu (1) 1, lea 1, lea_ia 1, paire 1, Tom 0, -Tom.pdf",
        ),
        (
            &[("Lea/jeu.py", ONE), ("../x.py", ONE), ("Bob/jeu.ipynb", b"{"), ("Bob/a.zip", b"PK")],
            "Bob 0, Lea 1, -a.zip, -jeu.ipynb, -x.py",
        ),
    ];
    for (files, expected) in layouts {
        let json = Class::of([("class.zip", &zipped(files)[..])]).json("sticks class.zip");
        assert_eq!(roll(&json), expected);
        for pupil in list(&json["pupils"]) {
            let main =
                list(&json["programs"]).iter().find(|report| report["file"] == pupil["main"]);
            assert_eq!(main.is_some(), !pupil["mark"].is_null(), "{pupil}");
            assert!(
                main.is_none_or(|report| check(report, "msj_situation")["result"] == "passed"),
                "{pupil}"
            );
        }
    }
}

#[test]
fn a_link_a_flood_of_zeros_and_endless_nesting_are_left_out_and_named() {
    if python::is_skipped() {
        return;
    }
    let nested =
        (0..6).fold(zipped(&[("jeu.py", ONE)]), |inner, _| zipped(&[("again.zip", &inner)]));
    let archive = zipped(&[
        ("Lea/jeu.py", ONE),
        ("Lea/zeros.py", &vec![0; 8 << 20]),
        ("Lea/deep.zip", &nested),
    ]);
    let mut zip = zip::ZipWriter::new_append(Cursor::new(archive)).unwrap();
    zip.add_symlink("Lea/link.py", "jeu.py", SimpleFileOptions::default()).unwrap();
    let json = Class::of([("class.zip", &zip.finish().unwrap().into_inner()[..])])
        .json("sticks class.zip");
    let details: Vec<_> =
        list(&json["left_out"]).iter().map(|each| text(&each["detail"])).collect();
    assert_eq!(details.len(), 3, "{json}");
    for cause in ["too many folders or archives", "a link", "too large"] {
        assert!(details.iter().any(|detail| detail.contains(cause)), "{details:?}");
    }
}

#[test]
fn of_teams_versions_the_last_is_marked_and_its_assignments_are_kept_apart() {
    if python::is_skipped() {
        return;
    }
    let broken = planted(STICKS, "return situation > 0", "return situation >");
    let files: Files = &[
        ("Submitted files/Lea/Sticks/Version 1/jeu.py", STICKS.as_bytes()),
        ("Submitted files/Lea/Sticks/Version 9/outils.py", STICKS.as_bytes()),
        ("Submitted files/Lea/Sticks/Version 10/jeu.py", broken.as_bytes()),
        ("Submitted files/Lea/Essay/Version 1/essai.docx", b"words"),
        ("Working files/Tom/Sticks/brouillon.py", ONE),
        ("Submitted files/Lea/Loops/Version 11/boucles.py", ONE),
    ];
    let json = checked(&files[..5]);
    assert_eq!(roll(&json), "Lea 1, Tom 0, -jeu.py, -outils.py, -brouillon.py, -essai.docx");
    assert!(text(&pupil(&json, "Lea")["main"]).contains("Version 10"));
    assert!(pupil(&json, "Lea")["mark"].as_f64().unwrap() <= 8.0, "{json}");
    assert!(notes(&json, "Tom").contains("was not handed in"));

    let class = Class::of(files.iter().copied());
    assert!(
        roll(&class.json("sticks .")).starts_with("Lea (Loops) 1, Lea (Sticks) 1, Tom (Sticks) 0")
    );
    assert_eq!(roll(&class.json("sticks --assignment Loops .")), "Lea 1");
    for (arguments, status) in [(".", 0), ("--assignment Chess .", 2)] {
        let output = class.run(&format!("--lang en check sticks {arguments}"));
        assert!(String::from_utf8_lossy(&output.stderr).contains("Loops, Sticks"), "{output:?}");
        assert_eq!(output.status.code(), Some(status));
    }
    let bare: Files = &[
        ("Lea/Loops/Version 1/a.py", ONE),
        ("Lea/Sticks/Version 1/a.py", ONE),
        ("Tom/Sticks/Version 1/a.py", ONE),
        ("Tom/Sticks/Version 2/b.py", ONE),
    ];
    assert_eq!(roll(&checked(bare)), "Lea (Loops) 1, Lea (Sticks) 1, Tom (Sticks) 1, -a.py");
    let mut inside = class.command("check sticks --json --assignment Sticks .");
    let output = inside.current_dir(class.0.path().join("Submitted files")).output().unwrap();
    assert!(roll(&serde_json::from_slice(&output.stdout).unwrap()).starts_with("Lea 1, -"));
}

#[test]
fn the_teachers_files_in_a_capytale_export_are_no_pupils() {
    if python::is_skipped() {
        return;
    }
    let helped = b"from outils import moins\ndef msj_situation(c, n):\n    return moins(n, c)";
    let files: Files = &[
        ("rapport.txt", b"2 copies"),
        ("sujet.pdf", b"%PDF"),
        ("outils.py", b"def moins(a, b):\n    return a - b"),
        ("roy_bob/jeu.py", helped),
        ("roy_lea/jeu.py", ONE),
    ];
    let json = checked(files);
    assert_eq!(roll(&json), "roy_bob 1, roy_lea 1, -outils.py, -rapport.txt, -sujet.pdf");
    assert!(notes(&json, "roy_bob").contains("the module outils"), "{json}");
    let given = Class::of(files.iter().copied()).json("sticks --give outils.py .");
    assert_eq!(check(&given["programs"][0], "msj_situation")["result"], "passed");
}

#[test]
fn code_pasted_into_moodle_is_checked_whichever_editor_saved_it() {
    if python::is_skipped() {
        return;
    }
    let escaped = STICKS.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    let lines = |form: fn(String) -> String| {
        escaped.lines().map(|line| form(line.replace("  ", "&nbsp; "))).collect::<String>()
    };
    let pages = [
        lines(|line| format!("<p dir=\"ltr\">{line}<br></p>\r\n")),
        lines(|line| format!("{line}<br />\n")),
        lines(|line| format!("<div><span style=\"color:#000\">{line}</span></div>")),
        format!("<pre class=\"language-python\"><code>{escaped}</code></pre>"),
        "<p>Voici mon travail.</p>".to_owned(),
    ]
    .map(|body| {
        format!(
            "<!DOCTYPE html><html><head><meta charset=\"UTF-8\"></head><body>{body}</body></html>"
        )
    });
    let json = checked(&[
        ("Ann_1_assignsubmission_onlinetext/onlinetext.html", pages[0].as_bytes()),
        ("Bob_2_assignsubmission_onlinetext_/texteenligne.html", pages[1].as_bytes()),
        ("Eva_3_assignsubmission_onlinetext_texteenligne.html", pages[2].as_bytes()),
        ("Lea_4_assignsubmission_onlinetext/onlinetext.html", pages[3].as_bytes()),
        ("Tom_5_assignsubmission_onlinetext/onlinetext.html", pages[4].as_bytes()),
        ("Tom_5_assignsubmission_file/jeu.py", STICKS.as_bytes()),
    ]);
    assert_eq!(roll(&json), "Ann 1, Bob 1, Eva 1, Lea 1, Tom 1");
    assert!(list(&json["pupils"]).iter().all(|pupil| pupil["mark"] == 19.0), "{json}");
}

#[test]
fn each_kind_of_archive_is_opened_or_named_on_its_pupils_row() {
    if python::is_skipped() {
        return;
    }
    // Without a long repeat, the two deflations differ only in the number of their method.
    let mut deflate64 = zipped(&[("jeu.py", ONE)]);
    let directory = deflate64.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    deflate64[8] = 9;
    deflate64[directory + 10] = 9;
    let tar = tarred(&[("projet/jeu.py", ONE), ("projet/.git/config", b"")]);
    let archive = zipped(&[
        ("LEF?VRE/jeu.py", ONE),
        ("Ann.zip", &deflate64),
        ("Bob.tar.gz", &tar),
        ("Eva.rar", b"Rar!"),
        ("Ida/rendu.7z", b"7z"),
        ("Max.tgz", &tar[..tar.len() / 2]),
        ("Tom.zip", &zipped(&[])),
        ("Zoe/", b""),
    ]);
    let archive = patched(archive, b"LEF?VRE", b"LEF\xd4VRE");
    let class = Class::of([("class.zip", &archive[..])]);
    let json = class.json("sticks --sheets out class.zip");
    let rows = "Ann 1, Bob 1, Eva 0, Ida 0, LEFÈVRE 1, Max 0, Tom 0, Zoe 0,";
    assert!(roll(&json).starts_with(rows), "{}", roll(&json));
    for (name, why) in [
        ("Eva", "Eva.rar: it is an archive"),
        ("Ida", "rendu.7z: it is an archive"),
        ("Max", "damaged"),
        ("Tom", "empty"),
        ("Zoe", "empty"),
    ] {
        assert!(notes(&json, name).contains(why), "{}", notes(&json, name));
    }
    let marks = std::fs::read_to_string(class.0.path().join("out/marks.csv")).unwrap();
    assert!(marks.lines().any(|row| row.starts_with("Eva,") && row.contains("an archive")));
}

#[test]
fn a_virtual_environment_is_passed_over_whatever_its_name() {
    if python::is_skipped() {
        return;
    }
    let with_venv = |venv: &str, pack: fn(Files) -> Vec<u8>| {
        let mut names: Vec<_> = (0..7000).map(|at| format!("{venv}Lib/x/{at}.py")).collect();
        names.extend([format!("{venv}pyvenv.cfg"), format!("{venv}Scripts/activate.py")]);
        let files = names.iter().map(|name| (name.as_str(), &b""[..]));
        pack(&files.chain([("jeu.py", ONE)]).collect::<Vec<_>>())
    };
    let json = checked(&[
        ("Ann.zip", &with_venv("venv/", zipped)),
        ("Bob.zip", &with_venv("mon_env/", zipped)),
        ("Eva.tar.gz", &with_venv("", tarred)),
        ("Lea/jeu.py", ONE),
        ("Lea/env/pyvenv.cfg", b""),
        ("Lea/env/bin/activate.py", b""),
    ]);
    assert_eq!(roll(&json), "Ann 1, Bob 1, Eva 1, Lea 1");
}

#[test]
fn an_odd_file_is_left_out_and_named_and_the_class_goes_on() {
    if python::is_skipped() {
        return;
    }
    let long = "n".repeat(300);
    let crowd = |count: usize, ending: &str| {
        let names: Vec<_> = (0..count).map(|at| format!("{at}.{ending}")).collect();
        zipped(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>())
    };
    let archive = zipped(&[
        ("Ann/jeu.py", ONE),
        (&format!("Ann/{long}.txt"), b"data"),
        (&format!("Bob/{long}.py"), ONE),
        ("Eva/jeu.py", ONE),
        ("Eva/mots", b"a file"),
        ("Eva/mots/liste.txt", b"and a folder"),
        ("Ida/jeu.py", "x=1\n".repeat(200_000).as_bytes()),
        ("Lea/jeu.py", "x=1;".repeat(30_000).as_bytes()),
        ("Max.zip", &crowd(20_001, "png")),
        ("Tom.zip", &crowd(2001, "py")),
    ]);
    let json = Class::of([("class.zip", &archive[..])]).json("sticks --sheets out class.zip");
    let rows = "Ann 1, Bob 0, Eva 1, Ida 0, Lea 0, Max 0, Tom 0";
    let left_out = format!("-{long}.txt, -{long}.py, -liste.txt, -jeu.py, -jeu.py, -Max.zip, -Tom");
    assert_eq!(roll(&json), format!("{rows}, {left_out}"));
    for (name, why) in [
        ("Bob", "name is too long"),
        ("Ida", "10,000 lines"),
        ("Lea", "too large"),
        ("Max", "too many files"),
        ("Tom", "too many files"),
    ] {
        assert!(notes(&json, name).contains(why), "{}", notes(&json, name));
    }
}

#[test]
fn python_2_and_another_exercise_are_called_so() {
    if python::is_skipped() {
        return;
    }
    let statement = planted(STICKS, "print(joueur_actuel, \"a perdu\")", "print joueur_actuel");
    let call = STICKS.replace("input(", "raw_input(");
    let cases = [
        (statement.as_str(), "Python 2"),
        (&call, "Python 2"),
        (GRID, "tic-tac-toe, and not sticks"),
        ("n = int(input('Un nombre ? '))\nprint(n * n)\n", "may be another exercise"),
        (&format!("raw_input = input\n{call}"), ""),
        ("\n", "holds no code"),
        (STICKS, ""),
    ];
    let json = Class::numbered(&cases.map(|(source, _)| source)).json("sticks .");
    for (row, (_, note)) in list(&json["pupils"]).iter().zip(cases) {
        let count = usize::from(!note.is_empty());
        assert!(list(&row["notes"]).len() == count && row.to_string().contains(note), "{row}");
        assert_eq!(row["to_look_at"], count == 1);
    }
}
