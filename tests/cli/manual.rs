//! `labyrat man` and `labyrat completions`.

use std::fs;

use super::labyrat;

#[test]
fn every_page_that_the_main_page_names_is_written() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("man/man1");
    labyrat().arg("man").arg(&folder).assert().success();
    let page = |name: &str| {
        let roff = fs::read_to_string(folder.join(format!("{name}.1"))).unwrap();
        roff.replace("\\-", "-")
    };

    let main = page("labyrat");
    assert!(main.contains("--blind"), "{main}");
    let named = main.lines().filter_map(|line| line.strip_suffix("(1)"));
    let named: Vec<_> = named.collect();
    assert!(named.contains(&"labyrat-solve"), "{named:?}");
    for name in named {
        assert!(page(name).contains(&format!(".TH {name} 1")), "{name}");
    }
    assert!(page("labyrat-solve").contains("--classic"));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = labyrat().arg("man").arg(file.path()).assert().code(2);
    let error = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(error.contains(file.path().to_str().unwrap()), "{error}");
}

#[test]
fn each_shell_is_told_of_the_subcommands_and_their_flags() {
    for (shell, hook) in [
        ("bash", "complete -F _labyrat"),
        ("zsh", "#compdef labyrat"),
        ("fish", "complete -c labyrat"),
        ("powershell", "Register-ArgumentCompleter"),
    ] {
        let run = labyrat().args(["completions", shell]).assert().success();
        let script = String::from_utf8_lossy(&run.get_output().stdout);
        for word in [hook, "worksheet", "per-page"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}
