//! Whatever changes in a configuration's C, `check` passes only if `generate` then changes nothing.

use crate::support::Project;
use itertools::Itertools;

const PROLOGUE: &str = "\
#ifndef USE_FAST
#define MODE 1,
#endif
#define SUM a \\
  + b

typedef enum {
  FIRST = 1,
  SECOND = 2
} order;
#if MODE > 1
#pragma message(\"mine\")
#endif
static inline int hipshim_own(int value) {
  #undef MODE
  switch (value) { case 1: *out = 2; }
}";

fn mutate(lines: &mut Vec<String>, random: &mut fastrand::Rng) {
    let at = random.usize(..lines.len() - 1);
    match random.u8(..7) {
        0 => lines.swap(at, at + 1),
        1 => drop(lines.remove(at)),
        2 => lines.insert(at, random.choice(["", "#endif", "#ifndef A"]).unwrap().into()),
        3 => lines[at] = format!("{} {}", lines[at].clone(), lines.remove(at + 1)),
        4 => lines[at].push(random.choice([',', '0', '\\']).unwrap()),
        5 => {
            let moved = lines.remove(at);
            lines.insert(random.usize(..lines.len()), moved);
        }
        _ => {}
    }
}

fn configuration(prologues: &[Vec<String>]) -> String {
    let outputs = prologues.iter().enumerate().map(|(index, lines)| {
        serde_json::json!({
            "library": "curand", "header": format!("{index}.h"), "select": "curandGenerate",
            "prologue": lines.join("\n"),
        })
    });
    serde_json::json!({"outputs": outputs.collect_vec()}).to_string()
}

#[test]
fn check_names_exactly_the_files_that_generate_changes() {
    const FILES: usize = 60;
    let mut random = fastrand::Rng::with_seed(1);
    let mut prologues = vec![PROLOGUE.lines().map(String::from).collect_vec(); FILES];
    let mut project = Project::configured(&configuration(&prologues)).generated();
    for _ in 0..5 {
        prologues.iter_mut().for_each(|lines| mutate(lines, &mut random));
        project = project.with("hipshim.yaml", configuration(&prologues));
        std::fs::remove_file(project.path(&format!("{}.h", random.usize(..FILES)))).unwrap();
        let list = |verb, code, key: &str| {
            let outcome = project.hipshim(&[verb, "--format", "json"]);
            let result: serde_json::Value =
                serde_json::from_str(&outcome.exits_with(code).stdout).unwrap();
            result[key].as_array().unwrap().clone()
        };
        let findings = list("check", 1, "findings");
        let drifted = findings.iter().map(|finding| finding["file"].to_string());
        let written = list("generate", 0, "written");
        let written = written.iter().map(ToString::to_string).sorted().collect_vec();
        assert!((FILES / 2..FILES).contains(&written.len()));
        assert_eq!(drifted.sorted().dedup().collect_vec(), written);
        assert!(list("check", 0, "findings").is_empty());
    }
}
