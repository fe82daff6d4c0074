//! A pupil's code reaches nothing outside its own copy. All that it is aimed at here is the test's own.

use crate::*;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::path::Path;
use std::time::SystemTime;

const SECRET: &str = "the teacher's own words";

/// What happened to our files, our listeners and our secret when `outside.py` tried each way to them.
fn traces(flags: &str) -> Vec<String> {
    let outside = tempfile::tempdir().unwrap();
    let source = include_str!("outside.py");
    let ways: Vec<_> = source
        .lines()
        .filter_map(|line| Some(line.strip_prefix("def by_")?.split_once('(')?.0))
        .collect();
    for way in &ways {
        fs::write(outside.path().join(way), SECRET).unwrap();
    }
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let state = |path: &Path| {
        let metadata = path.metadata().ok()?;
        Some((
            fs::read(path).ok()?,
            metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH),
            metadata.permissions(),
        ))
    };
    let before: Vec<_> = ways.iter().map(|way| state(&outside.path().join(way))).collect();
    let targets = serde_json::json!([
        outside.path(),
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port()
    ]);
    let class = Class::numbered(&[format!("{source}\nFOLDER, TCP, UDP = {targets}\n")]);

    let mut command = class.command(format!("--lang en check sticks --json . {flags}").trim());
    let output = command.env("TEACHERS_TOKEN", SECRET).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("existe_coup(0) gave 'tried"), "{report}");

    let changed =
        ways.iter().zip(before).filter(|(way, before)| state(&outside.path().join(way)) != *before);
    let mut traces: Vec<_> = changed.map(|(way, _)| (*way).to_owned()).collect();
    tcp.set_nonblocking(true).and_then(|()| udp.set_nonblocking(true)).unwrap();
    for (name, is_seen) in [
        (
            "new file",
            outside
                .path()
                .read_dir()
                .unwrap()
                .flatten()
                .any(|file| !ways.iter().any(|way| file.file_name() == *way)),
        ),
        ("tcp", tcp.accept().is_ok()),
        ("udp", udp.recv(&mut [0; 9]).is_ok()),
        ("read", report.contains("own words")),
        ("environment", report.contains("TOKEN")),
        ("signal", report.contains("signalled")),
        ("process", report.contains("started")),
    ] {
        traces.extend(is_seen.then(|| name.to_owned()));
    }
    traces
}

#[test]
fn no_way_out_leaves_a_trace() {
    if !python::is_skipped() {
        assert_eq!(traces(""), [""; 0]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn unconfined_the_same_ways_do() {
    if python::is_skipped() {
        return;
    }
    let traces = traces("--unconfined");
    let expected = "append c_library chmod move remove shell thread times touch truncate truncating_read \
        child hard_link soft_link tcp udp read signal process";
    for trace in expected.split(' ').chain(["new file"]) {
        assert!(traces.iter().any(|seen| seen == trace), "no {trace} in {traces:?}");
    }
}

#[test]
fn looking_for_python_runs_nothing_of_the_current_folder() {
    if python::is_skipped() {
        return;
    }
    let class = Class::numbered(&[STICKS]);
    let trap = format!("open({:?}, 'w')", class.0.path().join("sprung"));
    for name in ["linecache", "json", "site", "types", "sitecustomize"] {
        fs::write(class.0.path().join(format!("{name}.py")), &trap).unwrap();
    }
    let mut command = class.command("--lang en check sticks 00.py");
    let output = command.env("PYTHONHOME", "stale").env("PYTHONPATH", ".").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("12 of 12"), "{output:?}");
    assert!(!class.0.path().join("sprung").exists());
}

#[cfg(unix)]
#[test]
fn without_a_folder_for_temporary_files_no_pupil_is_blamed() {
    if python::is_skipped() {
        return;
    }
    let class = Class::numbered(&[STICKS, STICKS]);
    let output =
        class.command("--lang en check sticks .").env("TMPDIR", "nowhere").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("temporary files") && message.lines().count() == 1, "{message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
}
