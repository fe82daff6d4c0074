//! The Python that we send to each process.

macro_rules! modules {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/python/", $name, ".py")))),*]
    };
}

/// Python modules by name. Each comes after those that it imports, and the last has `serve`.
pub const HARNESS: &[(&str, &str)] = modules!(
    "tat_wire",
    "tat_probe",
    "tat_notebook",
    "tat_chance",
    "tat_limits",
    "tat_console",
    "tat_syntax",
    "tat_slips",
    "tat_outline",
    "tat_state",
    "tat_replay",
    "tat_loader",
    "tat_main"
);

/// Reads our modules from the first line of input, so that none is ever written to a disk. Before
/// it imports anything, it takes the pupil's folder off the path.
pub const BOOTSTRAP: &str = "import sys
del sys.path[0]
import json, types
for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, 'exec'), vars(module))
print('ready', flush=True)
module.serve()";
