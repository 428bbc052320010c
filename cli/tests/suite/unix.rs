//! Tests how the command gets on with pipes, terminals and shells.

use crate::{Folder, QK, qk};

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    for line in ["queens list 20", "queens build 10^15", "knight list 8", "knight tour 10^6"] {
        let ended = Folder::new().shell(&format!("set -o pipefail; qk {line} | head -n 2"));
        assert_eq!((ended.status, ended.out.lines().count(), ended.err.as_str()), (0, 2, ""), "{line}");
    }
}

#[test]
fn a_check_whose_reader_has_gone_does_not_pass() {
    let mut child = Folder::new().command(QK).current_dir("/").args(["queens", "check"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    Folder::new().shell("qk queens count 8 > /dev/full").is_refused("The output cannot be written");
}

#[test]
fn users_text_cannot_act_on_a_terminal() {
    let folder = Folder::new();
    let name = "a\x1b]0;title\x07\u{9b}2J\u{202e}\nright.txt";
    folder.write(name, "a1 b3 \x1b]0;x\x07 \u{9b}2J 4.5");
    for line in
        ["knight check", "knight check --json", "knight check --format csv", "sum", "queens list", "queens"]
    {
        let ended = Folder::run(folder.command(QK).args(line.split(' ')).arg(name), "");
        let printed = ended.out + &ended.err;
        assert!(
            printed.contains("2J") && !printed.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{line}: {printed:?}"
        );
    }
    let in_json = Folder::run(folder.command(QK).args(["knight", "check", "--json", name]), "");
    assert_eq!(in_json.json()[0]["file"], name);
}

#[test]
fn only_a_terminal_gets_a_progress_bar() {
    let folder = Folder::new();
    // Python gives the count a terminal, and ends it as soon as that shows a forecast.
    let script = "import os, pty, subprocess
ours, its = pty.openpty()
count = subprocess.Popen(['qk', 'queens', 'count', '23', '--threads', '1'], stderr=its, env={**os.environ, 'TERM': 'xterm'})
os.close(its)
shown = b''
while b' left' not in shown:
    shown += os.read(ours, 1000)
count.kill()
print(shown.decode(errors='replace'))";
    let shown = Folder::run(folder.command("python3").args(["-c", script]), "").ok();
    assert!(shown.contains("░░░") && shown.contains("%, about "), "{shown}");
    assert_eq!(
        folder.qk("queens count 18 --threads 1").err,
        "666,090,624 solutions (✓ published: 666,090,624)\n"
    );
}

#[test]
fn the_language_follows_the_system() {
    let ended = Folder::run(Folder::new().command(QK).args(["queens", "list", "4", "--lang", "de"]), "");
    assert_eq!(ended.err, "2 Stellungen gefunden\n");
    if cfg!(target_os = "linux") {
        assert_eq!(Folder::new().shell("export LANGUAGE=de_AT; qk queens list 4").err, ended.err);
    }
}

#[test]
fn each_help_has_examples_and_the_completions_complete() {
    for line in [
        "queens list",
        "queens count",
        "queens build",
        "queens check",
        "knight list",
        "knight count",
        "knight tour",
        "knight check",
        "sum",
    ] {
        let help = qk(&format!("{line} --help")).ok();
        assert!(help.split("Examples:").nth(1).unwrap().contains(&format!("qk {line} ")), "{help}");
    }
    let script = "eval \"$(qk completions bash)\"; COMP_WORDS=(qk knight to); COMP_CWORD=2; _qk qk to knight; echo $COMPREPLY";
    assert_eq!(Folder::new().shell(script).ok(), "tour\n");
}
